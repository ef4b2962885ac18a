import type { RouteRules } from '@vitrine/docs-core';
import type { Config } from '../../base/config-types.js';
import type { ConfigProblem, Report } from '../../base/diagnostics/diagnostic.js';
import type { DemoImport } from '../../demos/demo-imports.js';
import { loadReleases } from '../../reference/changes/load-releases.js';
import { markNew } from '../../reference/changes/mark-new.js';
import { createExportNames, type ExportNames } from '../../reference/export-names.js';
import { loadReferences, type OnApiProgress } from '../../reference/load-references.js';
import type { Reference } from '../../reference/reference.js';
import type { SourcePage } from '../find-pages.js';
import type { LoadedPage } from '../load-page.js';
import { toLoadedPages } from './api-page.js';
import { listApiRoutes } from './api-routes.js';
import { listTabs } from './guide-pages.js';
import { findGuides } from './guides.js';
import { makeWay } from './make-way.js';
import { createCatalogue, type SiteApi } from './site-api.js';

export interface LoadedApi {
  pages: LoadedPage[];
  references: Reference[];
  problems: ConfigProblem[];
  dependencies: string[];
  names: ExportNames;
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
  onApiProgress?: OnApiProgress;
}): Promise<LoadedApi> {
  const { root, config, rules, written, report } = site;
  const loaded = await loadReferences(root, config, site.onApiProgress);
  loaded.warnings.forEach(report);
  const { releases, ...history } = await loadReleases(root, config.api, report);
  const references = markNew(makeWay(loaded.references, written, config), releases);
  const names = createExportNames(references, config);
  const catalogue = createCatalogue(references);
  const placed = listApiRoutes(config.api, [...references, ...releases], written, rules);
  return {
    pages: toLoadedPages(placed.routes, config, rules.languages),
    references,
    problems: [...loaded.problems, ...history.problems, ...placed.problems],
    dependencies: [...loaded.dependencies, ...history.dependencies],
    names,
    async link(pages, demoImports) {
      const guides = await findGuides({ root, names, references, pages, demoImports, report });
      const tabs = pages.flatMap((page) => {
        const subjects = guides.subjects.get(page.path);
        return (subjects ? listTabs(subjects) : []).map(({ docsTab }) => ({
          ...page,
          path: `${page.path}${docsTab}/`,
          movedFrom: page.movedFrom && `${page.movedFrom}${docsTab}/`,
        }));
      });
      return { api: { ...guides, ...catalogue, releases }, tabs };
    },
  };
}
