import type { ApiBlock, ApiSectionKind } from '@vitrine/docs-core';

/** A `{{"demo": …}}`, `{{"component": …}}`, `{{"playground": …}}` or `{{"api": …}}` line. */
export interface Directive {
  kind: 'demo' | 'component' | 'playground' | 'api';
  /** As written: `Basic.js`, `../parts/Hero.tsx`, `Basic/`, `examples.tsx#Basic`, or the name of an export. */
  target: string;
  /** The target's export, or else its last segment without its extension: `Basic`. */
  name: string;
  /** A demo's or a playground's anchor, unique in the page. */
  id: string;
  /** The other keys: a demo's options, or a component's props. */
  options: Record<string, unknown>;
  line: number;
  /** From the site's folder. Set when that line is in a file that the page includes. */
  file?: string;
  /** Set, in place of a target, when the demo is a fence that opens on that line. */
  written?: { code: string; extension: 'tsx' | 'jsx' };
}

/** Whether a playground's target is a component, such as `Tabs.Root`, and not the path of a demo. */
export function isComponentName(target: string): boolean {
  return !/[\\/#]|\.[cm]?[jt]sx?$/.test(target);
}

/** The path of the demo that a directive shows or starts from, if it has one. */
export function getDemoTarget({ kind, target, options, written }: Directive): string | undefined {
  if (kind === 'api' || written) return undefined;
  if (kind !== 'playground' || !isComponentName(target)) return target;
  return typeof options.demo === 'string' ? options.demo.trim() : undefined;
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
