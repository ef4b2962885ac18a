import { realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isInside, pathFrom } from '@vitrine/docs-content/files';
import type { Source, SourceSite } from './source/model.js';
import type { Output } from './output.js';
import { convertPages } from './pages/convert-pages.js';
import { addVersion, convertVersions, toVersionsSetting } from './site/convert-versions.js';
import { settleRedirects } from './site/redirects.js';
import { toSettings } from './site/settings.js';
import { settlePages } from './site/settle-pages.js';
import { verify } from './site/verify.js';
import type { Note } from './source/notes.js';
import { openSource } from './source/open-source.js';
import { formatNote, REPORT_FILE, type ImportResult } from './summary.js';
import { findTool } from './tools/find-tool.js';
import { addHostRedirects } from './tools/shared/host-redirects.js';
import { readRecord } from './write/record.js';
import { writeSite } from './write/write-site.js';

export interface ImportOptions {
  /** The folder that holds the other tool's config. It is only read. */
  from: string;
  /** The Vitrine site's folder. */
  root: string;
  /** A folder with the files that the site started from. Those that it still has unchanged give way. */
  starter?: string;
  /**
   * Whether to replace the files and settings that an author has changed.
   * @default false
   */
  force?: boolean;
}

function locate({ from, root }: ImportOptions): [from: string, root: string] {
  if (!statSync(from, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(
      `${from} is not a folder. Name the one that holds the other tool's config file.`,
    );
  }
  const [folder, site] = [realpathSync(from), realpathSync(root)];
  if (
    folder === site ||
    ['content', 'public', 'imported', 'src', 'versions'].some((name) =>
      isInside(join(site, name), folder),
    )
  ) {
    throw new Error(
      'The import would write into the site that it reads. Run it in a new site, in a folder of its own.',
    );
  }
  return [folder, site];
}

function addPublicFiles(source: Source, site: SourceSite, output: Output): void {
  const paths = new Set(site.pages.map(({ path }) => path));
  for (const folder of site.publicFolders) {
    for (const file of [folder, join(folder, '.well-known')].flatMap(source.list)) {
      const path = `/${pathFrom(folder, file)}`;
      if (!paths.has(path.replace(/\/index\.html$/, '') || '/'))
        output.files.set(`public${path}`, { copy: file });
      else
        source.reportAt(
          site.config,
          '',
          `The static file ${path} is left out, as a page is at its URL.`,
          'change',
        );
    }
  }
}

/** Brings a Docusaurus, Fumadocs, Nextra, Starlight or Storybook site into a Vitrine site. */
export async function importSite(options: ImportOptions): Promise<ImportResult> {
  const [from, root] = locate(options);
  const record = readRecord(root);
  const found: Note[] = [];
  const source = openSource(from, (note) => found.push(note));
  const { tool, config } = findTool(source);

  const site = await tool.read(source, config, root);
  if (!site.stories?.pages.length && site.pages.every(({ text }) => text !== undefined)) {
    throw new Error(
      `No Markdown pages were found in the ${tool.name} site. If a script makes them, run it first.`,
    );
  }
  addHostRedirects(source, site);
  settlePages(source, site);
  settleRedirects(source, site);

  const output: Output = { files: new Map(), packages: new Map() };
  addPublicFiles(source, site, output);
  const places = [...convertPages(source, tool, site, output).values()];
  const versions = convertVersions(source, tool, site, output);
  const settings = toSettings(source, site, output);
  const errors = await verify(output, settings, site.hasMath ?? false);
  for (const version of versions) {
    errors.push(...(await addVersion(version, output, settings)));
    places.push(...version.places.map((place) => `${version.folder}/${place}`));
  }
  if (site.versions) settings.versions = toVersionsSetting(site);
  for (const { file, line = 1, message } of errors) {
    found.push({
      code: 'syntax',
      level: 'todo',
      file: join(root, file),
      line,
      message,
    });
  }

  const named = found.map((note) => ({ ...note, file: pathFrom(root, note.file) }));
  const notes = [...new Map(named.map((note) => [formatNote(note), note])).values()].sort(
    (a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line,
  );
  if (notes.length > 0)
    output.files.set(REPORT_FILE, notes.map((note) => `${formatNote(note)}\n`).join(''));
  const written = writeSite(output, settings, {
    root,
    record,
    starter: options.starter,
    force: options.force ?? false,
  });
  return {
    ...written,
    tool: tool.name,
    pages: places.length,
    finishedPages: places.filter(
      (place) => !String(output.files.get(place)).includes('TODO(vitrine import)'),
    ).length,
    redirects: site.redirects.size,
    notes,
  };
}
