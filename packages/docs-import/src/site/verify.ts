import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BuildError, compileSite, type Diagnostic } from '@vitrine/docs-content';
import type { Output } from '../output.js';
import { toFence } from '../pages/markdown.js';
import { parsePage } from '../pages/parse.js';
import { maskMath } from '../pages/prepare.js';
import { toComment } from '../source/notes.js';
import { splitFrontMatter } from '../source/pages.js';
import { isMarkdown } from '../source/resolver.js';
import type { Fields } from '../static/values.js';
import { writeContent } from '../write/files.js';

const ROUNDS = 4;
const CONFIG = 'vitrine.config.js';
/** What these keys name is in packages, which are installed after the import. */
const NEED_PACKAGES = ['api', 'markdown', 'stories', 'theme'];

/** Stands in for a package that is not installed yet. */
function toStub(name: string): [string, string][] {
  const exports = { '.': './index.js', './*': './index.js', './*.css': './index.css' };
  return [
    [`node_modules/${name}/package.json`, JSON.stringify({ name, version: '0.0.0', exports })],
    [`node_modules/${name}/index.js`, ''],
    [`node_modules/${name}/index.css`, ''],
  ];
}

/** Stories are not copied, so from the temporary folder nothing leads to them. */
function needsStories({ file, line = 0 }: Diagnostic, { files }: Output): boolean {
  const written = String(files.get(file)).split('\n')[line - 1] ?? '';
  return file === 'content' || /\{\{"(demo|playground)": /.test(written);
}

async function compile(root: string): Promise<readonly Diagnostic[]> {
  try {
    await compileSite({ root });
    return [];
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    return error.diagnostics.filter(({ severity }) => severity === 'error');
  }
}

/** Shows the blocks that hold the errors as source, or else the whole page. */
function showAsSource(
  text: string,
  isMdx: boolean,
  errors: Diagnostic[],
  { isWhole, hasMath }: { isWhole: boolean; hasMath: boolean },
): string {
  const { head, body } = splitFrontMatter(text);
  const skipped = head.split('\n').length - 1;
  const lines = body.split('\n');
  const comment = (found: Diagnostic[]) =>
    found
      .map(
        ({ message }) =>
          `${toComment(`This shows as its source, as it stopped the build. ${message}`, isMdx)}\n\n`,
      )
      .join('');
  const inHead = errors.filter(({ code }) => code === 'front-matter');
  if (inHead.length > 0) return `${comment(inHead)}${toFence(head, 'yaml')}\n\n${body}`;

  const blocks = isWhole
    ? []
    : parsePage(body, { format: isMdx ? 'mdx' : 'md', hasMath }).tree.children;
  const faulty = blocks.flatMap(({ position }) => {
    const [start, end] = [position?.start.line ?? 0, position?.end.line ?? 0];
    const found = errors.filter(({ line = 0 }) => line - skipped >= start && line - skipped <= end);
    return found.length > 0 ? { start, end, found } : [];
  });
  for (const { start, end, found } of faulty.length > 0
    ? faulty.reverse()
    : [{ start: 1, end: lines.length, found: errors }]) {
    lines.splice(
      start - 1,
      end - start + 1,
      `\n${comment(found)}${toFence(lines.slice(start - 1, end).join('\n'), isMdx ? 'mdx' : 'md')}\n`,
    );
  }
  return head + lines.join('\n');
}

/**
 * Compiles the result in a temporary folder, and takes out of the pages and settings whatever would
 * stop a build. Gives every error that it met, by the new site's files.
 */
export async function verify(
  output: Output,
  settings: Fields,
  hasMath: boolean,
): Promise<Diagnostic[]> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'vitrine-import-')));
  const met: Diagnostic[] = [];
  const write = (file: string, content: Parameters<typeof writeContent>[1]) => {
    // The plugin that reads formulas is not installed yet.
    const isMasked = hasMath && isMarkdown(file) && typeof content === 'string';
    writeContent(join(root, file), isMasked ? maskMath(content) : content);
  };
  try {
    const files = [
      ...output.files,
      ...[...output.packages.keys(), 'next', '@vitrine/docs-cli'].flatMap(toStub),
    ];
    for (const [file, content] of files) write(file, content);
    writeContent(join(root, 'package.json'), '{ "type": "module" }');

    for (let round = 1; round <= ROUNDS; round += 1) {
      const keys = Object.keys(settings).filter((key) => !NEED_PACKAGES.includes(key));
      const lines = keys.map((key) => `${key}: ${JSON.stringify(settings[key])},\n`);
      writeContent(join(root, CONFIG), `export default {\n${lines.join('')}};`);
      // Tables need the API reference.
      const errors = (await compile(root)).filter(
        (error) =>
          error.code !== 'api-export' && !(settings.stories && needsStories(error, output)),
      );
      const pages = new Set(
        errors.map(({ file }) => file).filter((file) => isMarkdown(file) && output.files.has(file)),
      );
      for (const error of errors) {
        const key = error.file === CONFIG && keys[(error.line ?? 0) - 2];
        if (key) delete settings[key];
        met.push(
          key
            ? {
                ...error,
                file: 'vitrine.config.ts',
                line: 1,
                message: `The setting "${key}" is left out. ${error.message}`,
              }
            : error,
        );
      }
      for (const file of pages) {
        const text = showAsSource(
          String(output.files.get(file)),
          file.endsWith('x'),
          errors.filter((each) => each.file === file),
          { isWhole: round === ROUNDS, hasMath },
        );
        output.files.set(file, text);
        write(file, text);
      }
      if (pages.size === 0 && errors.every(({ file }) => file !== CONFIG)) break;
    }
    return met;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
