import { isWithin, normalizePath } from './paths.js';

/** What decides a site's URLs. */
export interface RouteRules {
  /** Empty, or a path with no final slash: `/kit`. */
  basePath: string;
  /** The first is the default, and has no prefix in URLs. */
  languages: string[];
  /** Paths that never get a language prefix. A final `/**` takes in everything below the path too. */
  specialPaths: string[];
  /** The path under which pages skip the settings and the navigation. */
  playgroundPath: string;
}

export function isSpecialPath(path: string, rules: RouteRules): boolean {
  return rules.specialPaths.some((pattern) =>
    pattern.endsWith('/**')
      ? isWithin(path, pattern.slice(0, -2))
      : normalizePath(path) === normalizePath(pattern),
  );
}
