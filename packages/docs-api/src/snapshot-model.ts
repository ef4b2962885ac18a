import type { Shape } from './shape-model.js';

/** One public name. */
export interface SnapshotExport {
  /** As it is imported: `Button`, `Tabs.Root`, `default`. */
  name: string;
  /** `type` when it does not exist at run time. */
  kind: 'component' | 'value' | 'type';
  deprecated?: true;
  /** For a class. */
  abstract?: true;
  /** Tagged `@internal` or the like. It is no part of the API, and was not removed either. */
  hidden?: true;
  /** Set when only its name was recorded. */
  isUnread?: true;
  /** For a component: a function of its type parameters and its props. */
  props?: Shape;
  /** For a component, only its static members. */
  value?: Shape;
  /** A function of its type parameters, whose result is the type. */
  type?: Shape;
}

/** The public API of one release. It holds names, types and default values, and no comments. */
export interface ApiSnapshot {
  /** The version of the package, if it has one. */
  release?: string;
  exports: SnapshotExport[];
  /** What each `ref` in `exports` or in another of these leads to. */
  types: Shape[];
}

export const FACETS = ['props', 'value', 'type'] as const;
