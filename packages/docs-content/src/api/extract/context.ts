import type ts from 'typescript';
import type { ApiConfig } from '../config.js';
import type { PlannedPage } from './plan-pages.js';
import type { ApiProgram } from './program.js';

/** What everything on one page is read with. */
export interface PageContext {
  program: ApiProgram;
  checker: ts.TypeChecker;
  config: ApiConfig;
  page: PlannedPage;
  /** The path of the page that documents a name. A symbol tells namesakes apart. */
  findPage(name: string, symbol?: ts.Symbol): string | undefined;
  /** Whether the library itself declares something, and not one that it builds on. */
  isOwn(node: ts.Node): boolean;
}
