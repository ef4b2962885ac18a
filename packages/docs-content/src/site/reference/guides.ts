import { findNearest, matchProduct } from '@vitrine/docs-core';
import type { Config } from '../../base/config-types.js';
import type { Report } from '../../base/diagnostics/diagnostic.js';
import type { Directive } from '../../base/directive.js';
import { readSource } from '../../base/files/read-source.js';
import type { DemoImport } from '../../demos/demo-imports.js';
import type { Reference } from '../../reference/reference.js';
import type { LoadedFile, LoadedPage } from '../load-page.js';
import { findTables } from './find-tables.js';

/** What a guide's front matter names. */
export interface GuideSubjects {
  components: Reference[];
  hooks: Reference[];
  hasTabs: boolean;
}

export interface Guides {
  /** By the guide's path. */
  subjects: Map<string, GuideSubjects>;
  /** The guides that name an export, then those whose demos only import it. */
  usersOf: Map<Reference, LoadedPage[]>;
  /** The export that each `ApiTable` shows, with only the sections that it asks for. */
  tables: Map<Directive, Reference>;
}

interface Site {
  root: string;
  config: Config;
  references: Reference[];
  pages: LoadedPage[];
  /** By page file. */
  demoImports: Map<string, DemoImport[]>;
  report: Report;
}

/** Ties the written pages to the exports that they are about. */
export async function findGuides(site: Site): Promise<Guides> {
  const { config, references, pages } = site;
  const productOf = (path: string) =>
    matchProduct(path, config.products, config.categories).product;
  const products = new Map(references.map((each) => [each, productOf(each.path)]));
  const subjects = new Map<string, GuideSubjects>();
  const usersOf = new Map<Reference, LoadedPage[]>(references.map((each) => [each, []]));

  /** `Tabs` stands for its parts too. */
  function find(name: string, page: LoadedPage): Reference[] {
    const named = references.filter(
      (each) => each.name === name || each.name.startsWith(`${name}.`),
    );
    const product = productOf(page.path);
    const nearest = named.find((each) => products.get(each) === product) ?? named[0];
    return named.filter(({ entry }) => entry === nearest?.entry);
  }

  for (const page of pages) {
    const found: GuideSubjects = { components: [], hooks: [], hasTabs: false };
    for (const file of page.files) {
      const { frontMatter } = file.parsed;
      found.hasTabs ||= frontMatter.tabs === true;
      for (const key of ['components', 'hooks'] as const) {
        for (const name of frontMatter[key]) {
          const named = find(name, page);
          if (named.length === 0) await reportUnknown(name, key, file, site);
          found[key] = [...new Set([...found[key], ...named])];
        }
      }
    }
    const all = new Set([...found.components, ...found.hooks]);
    if (all.size > 0) subjects.set(page.path, found);
    if (page.kind !== 'playground') for (const each of all) usersOf.get(each)?.push(page);
  }

  for (const page of pages.filter(({ kind }) => kind !== 'playground')) {
    const imports = page.files.flatMap(({ file }) => site.demoImports.get(file) ?? []);
    const names = new Set(imports.map(({ name }) => name));
    for (const [reference, users] of usersOf) {
      if (!reference.imports.some(({ name }) => names.has(name)) || users.includes(page)) continue;
      if (imports.some((each) => isImportOf(reference, each))) users.push(page);
    }
  }
  return { subjects, usersOf, tables: findTables(site, find) };
}

function isImportOf({ imports, isSource }: Reference, { name, specifier }: DemoImport): boolean {
  return imports.some(
    (way) =>
      way.name === name &&
      (specifier === undefined ? isSource : `${specifier}/`.startsWith(`${way.specifier}/`)),
  );
}

async function reportUnknown(
  name: string,
  key: string,
  { file }: LoadedFile,
  site: Site,
): Promise<void> {
  const { root, config, references, report } = site;
  // Pages brought from another site have such names before this one has a reference. One that
  // failed to load has its own error, which these would bury.
  if (
    references.length === 0 ||
    config.api.some((_, index) => !references.some(({ entry }) => entry === index))
  )
    return;
  const lines = (await readSource(root, file, report))?.split('\n') ?? [];
  const start = lines.findIndex((line) => line.startsWith(key));
  const line = lines.findIndex(
    (text, index) => index >= start && text.split(/[^\w$.]+/).includes(name),
  );
  const nearest = findNearest(
    name,
    references.map((each) => each.name),
  );
  report({
    code: 'api-export',
    severity: 'error',
    file,
    line: Math.max(line, start, 0) + 1,
    message: `"${name}" in "${key}" is not in the API reference.`,
    hint: nearest
      ? `Did you mean "${nearest}"?`
      : 'Correct the name, or add the export to "api" in the config.',
  });
}
