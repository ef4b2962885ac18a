import { join, posix, resolve } from 'node:path';
import { pathFrom } from '@vitrine/docs-content/files';
import { globSync } from 'tinyglobby';
import type { Mount, Source, SourcePage, SourceSite } from '../../source/model.js';
import { readPage, stemOf, toPath } from '../../source/pages.js';
import { withScriptEndings } from '../../source/project.js';
import { isMarkdown } from '../../source/resolver.js';
import { pick, toFields, toText, toTexts, type Fields } from '../../static/values.js';

export type Doc = SourcePage & { id: string };

/** One version of one set of docs. */
export interface Version {
  name: string;
  label: string;
  /** Its place in the menu, which has the newest first. */
  position: number;
  /** What its URLs have after the docs' own path. */
  segment: string;
  mount: Mount;
  sidebarsFile: string | undefined;
  /** Its folder in a language's translations. */
  translated(language: string): string;
}

export const splitNumber = (name: string): { name: string; position?: number } => {
  const [, number, rest] = /^(?!\d+[-_.]\d)(\d+)\s*[-_.]+\s*([^-_.\s].*)$/.exec(name) ?? [];
  return rest ? { name: rest, position: Number(number) } : { name };
};

/** Whether a file is the page of the folder that it is in. */
export const isFolderPage = (name: string, folder: string): boolean =>
  ['index', 'readme', folder.toLowerCase()].includes(name.toLowerCase());

export function listMarkdown(source: Source, folder: string, exclude?: unknown): string[] {
  const excluded = new Set(exclude ? globSync(toTexts(exclude), { cwd: folder }) : []);
  return source
    .list(folder)
    .filter(
      (file) =>
        isMarkdown(file) &&
        !/(^|\/)_/.test(pathFrom(folder, file)) &&
        !excluded.has(pathFrom(folder, file)),
    );
}

export function readDocs(source: Source, mount: Mount, options: Fields): Doc[] {
  return listMarkdown(source, mount.folder, options.exclude).flatMap((file) => {
    const page = readPage(source, file, mount);
    if (!page) return [];
    const { data } = page;
    const keepsNumbers =
      options.numberPrefixParser === false || data.parse_number_prefixes === false;
    const written = stemOf(file, mount).split('/');
    const names = keepsNumbers ? written : written.map((each) => splitNumber(each).name);
    const folder = names.slice(0, -1).join('/');
    const name = toText(data.id) ?? names.at(-1) ?? '';
    const slug =
      toText(data.slug) ?? (isFolderPage(written.at(-1) ?? '', written.at(-2) ?? '') ? '' : name);
    return {
      ...page,
      id: posix.join(folder, name),
      path: toPath(mount.path, slug.startsWith('/') ? '' : folder, slug),
      label: toText(data.sidebar_label) ?? page.label,
    };
  });
}

/** The version that readers get by default comes first. */
export function listVersions(source: Source, options: Fields): Version[] {
  const id = toText(options.id) === 'default' ? undefined : toText(options.id);
  const inFolder = (name: string) => join(source.folder, id ? `${id}_${name}` : name);
  const released = options.disableVersioning
    ? []
    : toTexts(source.readData(inFolder('versions.json')));
  const only = toTexts(options.onlyIncludeVersions);
  const names = [
    ...released,
    ...(options.includeCurrentVersion === false ? [] : ['current']),
  ].filter((name) => only.length === 0 || only.includes(name));
  const last = toText(options.lastVersion) ?? names[0] ?? 'current';
  const base = typeof options.routeBasePath === 'string' ? options.routeBasePath : 'docs';

  return [last, ...names.filter((name) => name !== last)].map((name) => {
    const isCurrent = name === 'current';
    const path =
      pick(toFields(options.versions)[name], 'path') ??
      (name === last ? '' : isCurrent ? 'next' : name);
    const written = toText(options.sidebarPath);
    const own = written
      ? [written, ...withScriptEndings(written.replace(/\.[cm]?js$/, ''))]
          .map((each) => resolve(source.folder, each))
          .find(source.has)
      : 'sidebarPath' in options && options.sidebarPath !== false
        ? source.find(...withScriptEndings('sidebars'))
        : undefined;
    const folderName = isCurrent ? name : `version-${name}`;
    return {
      name,
      label: toText(pick(toFields(options.versions)[name], 'label')) ?? (isCurrent ? 'Next' : name),
      position: isCurrent ? -1 : released.indexOf(name),
      segment: String(path),
      mount: {
        folder: isCurrent
          ? resolve(source.folder, toText(options.path) ?? 'docs')
          : join(inFolder('versioned_docs'), folderName),
        path: toPath(base, String(path)),
      },
      sidebarsFile: isCurrent
        ? own
        : join(inFolder('versioned_sidebars'), `${folderName}-sidebars.json`),
      translated: (language) =>
        join(
          source.folder,
          'i18n',
          language,
          `docusaurus-plugin-content-docs${id ? `-${id}` : ''}`,
          folderName,
        ),
    };
  });
}

/** A translation is at the path of the original whose file it mirrors. */
export function addTranslations(
  source: Source,
  site: SourceSite,
  originals: SourcePage[],
  findFolder: (language: string) => string,
): void {
  for (const language of site.languages.slice(1)) {
    const folder = findFolder(language);
    for (const file of listMarkdown(source, folder)) {
      const original = originals.find(
        (each) => stemOf(each.file, each.mount) === stemOf(file, { folder, path: '' }),
      );
      const page = original && readPage(source, file, { folder, path: original.mount.path });
      if (page)
        site.pages.push({
          ...page,
          path: original.path,
          language,
          label: toText(page.data.sidebar_label) ?? page.label,
        });
      else if (!original)
        source.reportAt(
          file,
          '',
          'This translation has no original, and is left out, as Docusaurus left it out.',
          'change',
        );
    }
  }
}

/** Only the first set of docs keeps its versions. Those of another lead to its current pages. */
export function redirectVersion(
  source: Source,
  site: SourceSite,
  version: Version,
  options: Fields,
  docs: Doc[],
): void {
  const home = docs.find(({ path }) => path === docs[0]?.mount.path) ?? docs[0];
  const old = readDocs(source, version.mount, options);
  for (const { id, path } of old) {
    const same =
      docs.find((doc) => doc.id === id) ??
      docs.find((doc) => posix.basename(doc.id) === posix.basename(id));
    const target = same && same.data.draft !== true ? same : home;
    if (target) site.redirects.set(path, target.path);
  }
  const message = `The ${old.length} pages of version "${version.name}" are left out, and their URLs lead to the imported version, as only the first set of docs keeps its versions.`;
  source.reportAt(site.config, version.name, message);
}
