import { createHash } from 'node:crypto';
import type { PageModel, SiteModel } from '@vitrine/docs-core';

/** The environment variable that names the folder of generated files, in every process of Next. */
export const GENERATED_DIR_VARIABLE = 'VITRINE_GENERATED_DIR';

/** Where the not-found page is rendered. Next keeps `/404/` for its own. */
export const NOT_FOUND_PATH = '/vitrine-not-found/';

/** Where a page of `vitrine dev` asks for its demos to be bundled. */
export const WANT_DEMOS_PATH = '/_vitrine/shell/want-demos';

/** What the routes of one language read, beside their pages. */
export interface Edition {
  site: SiteModel;
  favicon: string;
  /** What a build exports. */
  paths: string[];
}

/** A page, and in development what keeps the author's latest edit from showing. */
export type PageData = PageModel & { buildError?: string };

export const getEditionFile = (language: string): string => `editions/${language}.json`;

/** Named by a hash, as a path may be too long for a file name, or differ from another only in case. */
export function getPageFile(language: string, path: string): string {
  return `pages/${createHash('sha1').update(`${language}${path}`).digest('hex')}.json`;
}

/** Starts a line that holds, as JSON, what a demo has said while a build rendered it. */
export const DEMO_MESSAGE = 'vitrine-demo-message:';
