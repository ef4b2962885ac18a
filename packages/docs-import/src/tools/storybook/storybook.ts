import { basename, dirname, join, posix, resolve } from 'node:path';
import { readStoryPages, toStoryPath, type StoryPage } from '@vitrine/docs-content';
import { pathFrom } from '@vitrine/docs-content/files';
import { decodePath, encodePath } from '@vitrine/docs-core';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import type { Tool } from '../../pages/tool.js';
import type { Source, SourcePage, SourceSite } from '../../source/model.js';
import { readPage, stemOf, toPath } from '../../source/pages.js';
import { withScriptEndings } from '../../source/project.js';
import { parseScript, readBindings } from '../../static/syntax.js';
import { toFields, toList, toText, unwrap } from '../../static/values.js';
import { createSite } from '../shared/settings.js';
import { blocks, findStoryPage } from './blocks.js';

const DEFAULT_FILES = '**/*.@(mdx|stories.@(js|jsx|mjs|ts|tsx))';
const isMdx = (file: string) => /\.mdx$/i.test(file);

/** The globs of `stories`, from the project's folder. */
function readGlobs(source: Source, config: string, stories: unknown): string[] {
  const globs = toList(stories).flatMap((entry) => {
    const { directory, files, titlePrefix } = toFields(entry);
    if (titlePrefix)
      source.reportAt(
        config,
        'titlePrefix',
        'Titles are used without their "titlePrefix".',
        'change',
      );
    const written =
      toText(entry) ??
      (toText(directory) && `${toText(directory)}/${toText(files) ?? DEFAULT_FILES}`);
    const [, not = '', glob] = /^(!?)(.+)/.exec(written ?? '') ?? [];
    return glob ? not + pathFrom(source.folder, resolve(dirname(config), glob)) : [];
  });
  if (globs.length > 0) return globs;
  source.reportAt(
    config,
    'stories',
    'Only running this file could tell its "stories", so those in the whole folder are taken.',
  );
  return [DEFAULT_FILES];
}

/** A page's `<Meta>` gives it a title of its own, or attaches it to some stories, whose page it then is. */
function placePage(source: Source, page: SourcePage, storyPages: StoryPage[]): SourcePage {
  const text = source.read(page.file)?.replace(/^(```|~~~)[^]*?^\1/gm, '') ?? '';
  const meta = /<Meta\b[^>]*>/.exec(text)?.[0] ?? '';
  const readText = (name: string) => new RegExp(`\\b${name}=\\{?(["'\`])(.*?)\\1`).exec(meta)?.[2];
  const local = /\bof=\{\s*([\w$]+)/.exec(meta)?.[1];
  const binding = parseScript(
    page.file,
    text.match(/^import\s[^]*?['"]\s*;?\s*$/gm)?.join('\n') ?? '',
  )
    .statements.filter(ts.isImportDeclaration)
    .flatMap(readBindings)
    .find((each) => each.local === local);
  const attached = binding && findStoryPage(source, storyPages, binding.specifier, page.file)?.page;

  const title =
    attached?.fullTitle ??
    readText('title') ??
    stemOf(page.file, page.mount).replace(/^src\/|\.stories$/g, '');
  const name = attached && readText('name');
  const isExtra = name !== undefined && !/^(docs|overview)$/i.test(name);
  const path = toPath(toStoryPath(isExtra ? `${title}/${name}` : title));
  const label = isExtra ? name : posix.basename(title);
  return { ...page, path, label, frontMatter: page.frontMatter?.title ? { title: label } : {} };
}

/** A link names a page by its id, as in `?path=/docs/forms-button--docs`, or by its title, as in `Forms/Button/Docs`. */
function findLinked(url: string, paths: string[]): string | undefined {
  const [, rest = '', hash = ''] = /^([^#]*)(#.*)?$/s.exec(url) ?? [];
  const id = /\?path=\/(?:docs|story)\/([^&]+?)(?:--|&|$)/.exec(rest)?.[1];
  const titles = /^(\.\.\/)?\p{Lu}[^.]*$/u.test(rest) ? [rest, posix.dirname(rest)] : [];
  const simplify = (text: string) =>
    decodePath(text)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
  const [path] = (id ? [id] : titles).flatMap((name) =>
    paths.filter((each) => simplify(each) === simplify(name)),
  );
  return path && encodePath(path) + hash;
}

async function read(source: Source, config: string, root: string): Promise<SourceSite> {
  const { folder, reader } = source;
  const main = toFields(unwrap(reader.readDefault(config)));
  const globs = readGlobs(source, config, main.stories);
  const excluded = globs.filter((glob) => glob.startsWith('!'));
  const match = (some: string[]) =>
    globSync([...some, ...excluded], {
      cwd: folder,
      absolute: true,
      ignore: ['**/node_modules/**'],
    })
      .map((file) => join(file))
      .filter(source.has)
      .sort();

  const staticDirs = toList(main.staticDirs).flatMap((entry) => {
    const { from, to = '/' } = toFields(entry);
    const path = toText(entry) ?? (to === '/' ? toText(from) : undefined);
    if (!path)
      source.reportAt(config, 'staticDirs', 'A static folder is left out. Copy it into public/.');
    return path ? resolve(dirname(config), path) : [];
  });
  if (main.viteFinal ?? main.webpackFinal) {
    const message =
      'The bundler\'s settings are left out. Give aliases in tsconfig.json, and loaders in "library.loaders".';
    source.reportAt(config, 'Final', message, 'change');
  }

  const site = createSite(config, staticDirs);
  const ofStories = globs.filter((glob) => excluded.includes(glob) || !match([glob]).every(isMdx));
  const storyPages = await readStoryPages(folder, ofStories);
  const mount = { folder, path: '/' };
  site.pages = match(globs)
    .filter(isMdx)
    .flatMap((file) => readPage(source, file, mount) ?? [])
    .map((page) => placePage(source, page, storyPages));

  const fromRoot = (path: string) => pathFrom(root, resolve(folder, path));
  const preview = withScriptEndings(join(dirname(config), 'preview')).find(source.has);
  const paths = [...site.pages, ...storyPages].map(({ path }) => toPath(path));
  site.findLinked = (url) => findLinked(url, paths);
  site.stories = {
    root,
    pages: storyPages,
    settings: {
      files: ofStories.map((glob) =>
        glob.replace(/^(!?)(.*)/, (_, not: string, rest: string) => not + fromRoot(rest)),
      ),
      preview: preview && fromRoot(preview),
    },
  };
  return site;
}

export const storybook: Tool = {
  name: 'Storybook',
  findConfig: (source) =>
    source.find(
      ...withScriptEndings(basename(source.folder) === '.storybook' ? 'main' : '.storybook/main'),
    ),
  read,
  components: blocks,
};
