import type { CalloutKind } from '@vitrine/docs-core';
import type { Code, Node, Parent } from 'mdast';

export interface Callout extends Parent {
  type: 'callout';
  kind: CalloutKind;
  title?: string;
}

export interface Tabs extends Node {
  type: 'tabs';
  storageKey?: string;
  fences: Code[];
}

export interface DirectiveUse extends Node {
  type: 'directive';
  /** Its place in the page's directives. */
  index: number;
}

declare module 'mdast' {
  interface RootContentMap {
    callout: Callout;
    tabs: Tabs;
    directive: DirectiveUse;
  }
}
