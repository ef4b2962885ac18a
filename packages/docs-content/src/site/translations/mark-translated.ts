import { readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { throwIfErrors } from '../../base/diagnostics/build-error.js';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import { decodeText } from '../../base/files/read-text.js';
import { ancestors, pathFrom } from '../../base/files/site-path.js';
import { listBuiltVersions } from '../../base/versions.js';
import { hasConfig, readConfig } from '../../config/load-config.js';
import { openContent, type ContentReader } from '../load-content.js';
import { readSetup, type Setup } from '../setup.js';
import { nameFromSite } from '../versions/version-setup.js';
import { compareStructure } from './compare-structure.js';
import { measureDrift, RECORD_KEY, toRecord } from './source-hashes.js';
import { withRecord } from './write-record.js';

interface Marks {
  edits: { file: string; text: string }[];
  problems: Diagnostic[];
}

/**
 * Records in each translation of one site that it was made from its original as that is now. It writes
 * nothing unless all of them can be marked. Gives the files that it changed, from the site's folder.
 */
export async function markTranslated(paths: string[]): Promise<string[]> {
  const [first] = paths;
  if (first === undefined) return [];
  const root = await findSite(first);
  const names = [...new Set(paths.map((path) => pathFrom(root, resolve(path))))];
  const setup = await readSetup(root);
  const reader = await openContent(setup, { showsDrafts: true });
  const versionOf = (name: string) =>
    setup.family.versions.find((version) => name.startsWith(`${version.folder}/`));
  const { edits, problems } = await prepare(
    setup,
    reader,
    names.filter((name) => !versionOf(name)),
  );

  const current = {
    root: setup.root,
    rules: reader.rules,
    paths: new Set(reader.written.map(({ path }) => path)),
  };
  for (const version of new Set(names.flatMap((name) => versionOf(name) ?? []))) {
    const own = await readSetup(join(root, version.folder), { version, current });
    const marks = await prepare(
      own,
      await openContent(own, { showsDrafts: true }),
      names.filter((name) => versionOf(name) === version).map((n) => pathFrom(version.folder, n)),
    );
    edits.push(...nameFromSite(marks.edits, version.folder));
    problems.push(...nameFromSite(marks.problems, version.folder));
  }
  throwIfErrors(problems);

  for (const { file, text } of edits) await writeFile(join(root, file), text);
  return edits.map(({ file }) => file);
}

/** A version's folder may have a config too, but its languages are those of the site above it. */
async function findSite(file: string): Promise<string> {
  const [folder, outer] = ancestors(dirname(resolve(file))).filter(hasConfig);
  if (!folder)
    throw new Error(`"${file}" is in no site: no folder above it has a vitrine.config.ts.`);
  if (!outer) return folder;
  const versions = listBuiltVersions((await readConfig(outer, () => {})).config);
  return versions.some((each) => each.folder === pathFrom(outer, folder)) ? outer : folder;
}

async function prepare(setup: Setup, reader: ContentReader, names: string[]): Promise<Marks> {
  const isNamed = ({ file }: { file: string }) => names.includes(file);
  const routes = reader.written.filter(({ files }) => files.some(isNamed));
  await reader.load(routes);
  const { pages, diagnostics } = await reader.snapshot();

  // A mistake in one language does not hold up the translator of another.
  const others = new Set(
    routes.flatMap(({ files }) => files.slice(1).flatMap((f) => (isNamed(f) ? [] : f.file))),
  );
  const problems = [...setup.diagnostics, ...diagnostics.filter(({ file }) => !others.has(file))];
  const edits: Marks['edits'] = [];
  for (const file of names) {
    const refuse = (message: string, hint: string) =>
      problems.push({ code: 'translation', severity: 'error', file, line: 1, message, hint });
    const [original, ...translations] =
      pages.find(({ files }) => files.some((each) => each.file === file))?.files ?? [];
    const translation = translations.find((each) => each.file === file);
    if (!original || !translation) {
      if (problems.some((each) => each.file === file && each.severity === 'error')) continue;
      refuse(
        'This file is not the translation of a page.',
        'Name a file such as content/guide.zh.md, whose original is beside it and whose language is in the config\'s "languages".',
      );
      continue;
    }
    const differences = compareStructure(original, translation);
    problems.push(...differences.map((each) => ({ ...each, severity: 'error' as const })));
    if (measureDrift(original, translation).state === 'current') continue;

    const bytes = await readFile(join(setup.root, file));
    const record = toRecord(original, translation);
    const text = withRecord(decodeText(bytes), record);
    if (text)
      edits.push({ file, text: bytes.includes('\r') ? text.replaceAll('\n', '\r\n') : text });
    else {
      refuse(
        'A line cannot be added to this front matter.',
        `Write one "key: value" on each line, or set "${RECORD_KEY}" to "${record}" yourself.`,
      );
    }
  }
  return { edits, problems };
}
