import type { RouteRules } from '@vitrine/docs-core';
import type { Config } from '../../base/config-types.js';
import type { ConfigProblem, Report } from '../../base/diagnostics/diagnostic.js';
import type { DemoImport } from '../../demos/demo-imports.js';
import { loadReferences } from '../../reference/load-references.js';
import type { SourcePage } from '../find-pages.js';
import type { LoadedPage } from '../load-page.js';
import { toLoadedPages } from './api-page.js';
import { listApiRoutes } from './api-routes.js';
import { listTabs } from './guide-pages.js';
import { findGuides } from './guides.js';
import type { SiteApi } from './render-api.js';

export interface LoadedApi {
  pages: LoadedPage[];
  problems: ConfigProblem[];
  dependencies: string[];
  /** Ties the reference to the written pages, once those are read. That gives the routes of their tabs. */
  link(
    pages: LoadedPage[],
    demoImports: Map<string, DemoImport[]>,
  ): Promise<{ api: SiteApi; tabs: SourcePage[] }>;
}

/** The pages of a site's API reference, which have to be known before links to them are resolved. */
export async function loadApi(site: {
  root: string;
  config: Config;
  rules: RouteRules;
  written: SourcePage[];
  report: Report;
}): Promise<LoadedApi> {
  const { root, config, rules, written, report } = site;
  const { references, problems, dependencies } = await loadReferences(root, config);
  const placed = listApiRoutes(config.api, references, written, rules);
  return {
    pages: toLoadedPages(placed.routes, config, rules.languages),
    problems: [...problems, ...placed.problems],
    dependencies,
    async link(pages, demoImports) {
      const guides = await findGuides({ root, config, references, pages, demoImports, report });
      const tabs = pages.flatMap((page) => {
        const subjects = guides.subjects.get(page.path);
        return (subjects ? listTabs(subjects) : []).map(({ docsTab }) => ({
          ...page,
          path: `${page.path}${docsTab}/`,
          movedFrom: page.movedFrom && `${page.movedFrom}${docsTab}/`,
        }));
      });
      return { api: { ...guides, references }, tabs };
    },
  };
}
