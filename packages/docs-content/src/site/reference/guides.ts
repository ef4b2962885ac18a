import type { Report } from '../../base/diagnostics/diagnostic.js';
import type { Directive } from '../../base/directive.js';
import { readSource } from '../../base/files/read-source.js';
import type { DemoImport } from '../../demos/demo-imports.js';
import type { Reference } from '../../reference/reference.js';
import type { LoadedFile, LoadedPage } from '../load-page.js';
import type { ExportNames } from '../../reference/export-names.js';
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
  names: ExportNames;
  references: Reference[];
  pages: LoadedPage[];
  /** By page file. */
  demoImports: Map<string, DemoImport[]>;
  report: Report;
}

/** Ties the written pages to the exports that they are about. */
export async function findGuides(site: Site): Promise<Guides> {
  const { names, references, pages } = site;
  const subjects = new Map<string, GuideSubjects>();
  const usersOf = new Map<Reference, LoadedPage[]>(references.map((each) => [each, []]));

  for (const page of pages) {
    const found: GuideSubjects = { components: [], hooks: [], hasTabs: false };
    for (const file of page.files) {
      const { frontMatter } = file.parsed;
      found.hasTabs ||= frontMatter.tabs === true;
      for (const key of ['components', 'hooks'] as const) {
        for (const name of frontMatter[key]) {
          const named = names.findWithParts(name, page.path);
          if (named.length === 0) await reportUnknown(name, key, file, page, site);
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
    const imported = new Set(imports.map(({ name }) => name));
    if (imported.size === 0) continue;
    for (const [reference, users] of usersOf) {
      if (!reference.imports.some(({ name }) => imported.has(name)) || users.includes(page))
        continue;
      if (imports.some((each) => isImportOf(reference, each))) users.push(page);
    }
  }
  return { subjects, usersOf, tables: findTables(site) };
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
  { path }: LoadedPage,
  { root, names, references, report }: Site,
): Promise<void> {
  // Pages brought from another site have such names before this one has a reference.
  if (references.length === 0 || !names.isWhole) return;
  const lines = (await readSource(root, file, report))?.split('\n') ?? [];
  const start = lines.findIndex((line) => line.startsWith(key));
  const line = lines.findIndex(
    (text, index) => index >= start && text.split(/[^\w$.]+/).includes(name),
  );
  report({
    code: 'api-export',
    severity: 'error',
    file,
    line: Math.max(line, start, 0) + 1,
    message: `"${name}" in "${key}" is not in the API reference.`,
    hint: names.advise(name, path),
  });
}
