import type { RootContent } from 'mdast';
import type ts from 'typescript';
import type { Section } from '../model.js';
import type { ApiLibrary } from '../options.js';
import type { PlannedPage } from './plan-pages.js';
import type { ApiProgram } from './program.js';
import type { Variant } from './variants.js';

/** What everything on one page is read with. */
export interface PageContext {
  program: ApiProgram;
  checker: ts.TypeChecker;
  config: ApiLibrary;
  page: PlannedPage;
  /** The path of the page that documents a name. A symbol tells namesakes apart. */
  findPage(name: string, symbol?: ts.Symbol): string | undefined;
  /** Whether the library itself declares something, and not one that it builds on. */
  isOwn(node: ts.Node): boolean;
  resolveLink(url: string): string;
  adapters: Adapter[];
}

/** The conventions of a family of libraries, which their types alone do not tell. */
export interface Adapter {
  /** More tables for a component. `inside` gives the forms of the object that one of its own props takes. */
  describeComponent(inside: (prop: string) => Variant[], context: PageContext): Section[];
  /** Takes out of an export's comment what is not meant for its page. */
  trimComment(blocks: RootContent[]): RootContent[];
}
