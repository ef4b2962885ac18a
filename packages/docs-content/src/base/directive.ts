import type { ApiBlock, ApiSectionKind } from '@vitrine/docs-core';

/** A `{{"demo": …}}`, `{{"component": …}}` or `{{"api": …}}` line. */
export interface Directive {
  kind: 'demo' | 'component' | 'api';
  /** As written: `Basic.js`, `../parts/Hero.tsx`, `Basic/`, `examples.tsx#Basic`, or the name of an export. */
  target: string;
  /** The target's export, or else its last segment without its extension: `Basic`. */
  name: string;
  /** A demo's anchor, unique in the page. */
  id: string;
  /** The other keys: a demo's options, or a component's props. */
  options: Record<string, unknown>;
  line: number;
  /** From the site's folder. Set when that line is in a file that the page includes. */
  file?: string;
  /** Set, in place of a target, when the demo is a fence that opens on that line. */
  written?: { code: string; extension: 'tsx' | 'jsx' };
}

/** The options of a directive of the kind `api`. */
export interface ApiTableOptions {
  /** The level of its headings. */
  depth: ApiBlock['depth'];
  section?: ApiSectionKind;
}

/** `Button.stories.tsx#Primary` is a path and the name of an export. */
export function splitTarget(target: string): { path: string; exportName?: string } {
  const [, path = target, exportName] = /^(.+)#\s*([\p{ID_Continue}$]+)\s*$/u.exec(target) ?? [];
  return { path, exportName };
}
