import { dirname, join, posix } from 'node:path';
import { slug } from 'github-slugger';
import { glob } from 'tinyglobby';
import type ts from 'typescript';
import { ancestors, isInside, pathFrom } from '../../base/files/site-path.js';
import type { StorySettings } from '../../base/story-settings.js';
import type { DemoContext } from '../../modules/context.js';
import { isRelative } from '../../modules/resolve/resolver.js';
import { createScripts, type Scripts } from '../../modules/scripts.js';
import { findDefinition } from '../../modules/syntax/top-level.js';
import { readComment, readStories, type StoryFile } from './read-stories.js';
import { resolveStory } from './resolve-story.js';
import { findComponent, type StoryComponent } from './story-info.js';
import { createEvaluator, findField, spreadFields } from './values.js';

/** An export whose API a page shows. */
export interface StorySubject {
  name: string;
  /** A package, or a file from the site's folder. */
  from: string;
}

/** The stories that have one title. */
export interface StoryPage {
  /** Decoded, with a final slash. */
  path: string;
  title: string;
  /** Markdown. */
  description?: string;
  /** From the site's folder. */
  files: [string, ...string[]];
  /** The first story that shows its component, as a directive's target from the site's folder. */
  playground?: string;
  /** Its component, then its subcomponents. */
  subjects: StorySubject[];
}

/** `Data display/ButtonGroup` is at `/data-display/button-group/`. */
export function toStoryPath(title: string, below: string): string {
  const segments = title.split('/').map((name) =>
    slug(name.replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|[\s.]+/gu, '-'))
      .replace(/-+/g, '-')
      .replace(/^-|-$/g, ''),
  );
  return posix.join(below, segments.filter(Boolean).join('/') || 'stories', '/').normalize();
}

/** With no title, a file is known by its path: `forms/Input/Input.stories.tsx` is `forms/Input`. */
function deriveTitle(path: string): string {
  const names = path.replace(/\.?stor(y|ies)\.\w+$|\.\w+$/, '').split('/');
  return names
    .filter(
      (name, index) =>
        name && name !== 'index' && name.toLowerCase() !== names[index + 1]?.toLowerCase(),
    )
    .join('/');
}

const ENTRIES = ['src/index', 'index'];

/** A component is documented as its package exports it, if that is so. */
function toSubject(
  component: StoryComponent,
  home: ts.SourceFile,
  scripts: Scripts,
  context: DemoContext,
): StorySubject | undefined {
  const { name, specifier, exportName, origin } = component;
  if (!specifier || !exportName) return undefined;
  const [local = '', ...parts] = name.split('.');
  const toName = (owner: string) => [owner, ...parts].filter(Boolean).join('.');
  if (!origin) {
    const owner = exportName === '*' ? '' : exportName === 'default' ? local : exportName;
    const file = scripts.open(specifier, home)?.fileName;
    if (!file && isRelative(specifier)) return undefined;
    return { name: toName(owner), from: file ? `./${pathFrom(context.root, file)}` : specifier };
  }

  const folder = ancestors(dirname(origin.syntax.fileName)).find((each) =>
    context.disk.isFile(join(each, 'package.json')),
  );
  const entry = ENTRIES.map(
    (each) =>
      folder && scripts.open(`./${pathFrom(dirname(home.fileName), join(folder, each))}`, home),
  ).find(Boolean);
  const exported = [exportName, local].find(
    (each) => each !== 'default' && entry && scripts.findOrigin(entry, each)?.node === origin.node,
  );
  const file = exported && entry ? entry : origin.syntax;
  const own =
    origin.name === 'default'
      ? (/^[\w$]+$/.exec(origin.node.getText())?.[0] ?? local)
      : origin.name;
  return { name: toName(exported ?? own), from: `./${pathFrom(context.root, file.fileName)}` };
}

function describeComponent({ origin, name }: StoryComponent): string | undefined {
  if (!origin || name.includes('.')) return undefined;
  return readComment(findDefinition(origin.syntax, origin.node.getText()) ?? origin.node);
}

/** The pages that some files of stories make, and the files that are no such thing. */
export async function listStoryPages(
  { files: globs, path: below }: StorySettings,
  context: DemoContext,
): Promise<{ pages: StoryPage[]; strays: string[] }> {
  const { root } = context;
  const found = await glob(globs, {
    cwd: root,
    absolute: true,
    ignore: [
      '**/node_modules/**',
      ...globs.map((each) => `${/^(\.\.\/)*/.exec(each)?.[0]}**/node_modules/**`),
    ],
  });
  const paths = found
    .map((path) => join(path))
    .filter((path) => /\.[cm]?[jt]sx?$/.test(path))
    .sort();
  const top =
    ancestors(dirname(paths[0] ?? root)).find((each) =>
      paths.every((path) => isInside(each, path)),
    ) ?? root;
  const scripts = createScripts(context);
  const evaluate = createEvaluator(scripts);
  const pages = new Map<string, StoryPage>();
  const strays: string[] = [];

  function add(file: string, stories: StoryFile): void {
    const { syntax, meta } = stories;
    const shown = stories.stories.filter(({ isHidden }) => !isHidden);
    if (shown.length === 0) return;
    const title = stories.title ?? deriveTitle(pathFrom(top, syntax.fileName));
    const path = toStoryPath(title, below);
    const earlier = pages.get(path);
    if (earlier) return void earlier.files.push(file);

    const parts = findField(meta, 'subcomponents');
    const nodes = [
      findField(meta, 'component'),
      ...(parts ? spreadFields(parts, evaluate) : []).map(({ node }) => node),
    ];
    const components = nodes.map((node) => findComponent(node, scripts));
    const [component] = components;
    const first =
      component &&
      shown.find((story) =>
        resolveStory(stories, story, {}, evaluate)
          ?.render.split(/<([\w$.]+)/)
          .includes(component.name),
      );
    pages.set(path, {
      path,
      title: title.split('/').at(-1)?.trim() || title,
      description: stories.description ?? (component && describeComponent(component)),
      files: [file],
      playground: first && `${file}#${first.exportName}`,
      subjects: components.flatMap(
        (each) => (each && toSubject(each, syntax, scripts, context)) ?? [],
      ),
    });
  }

  for (const path of paths) {
    const syntax = scripts.read(path);
    const stories = syntax && readStories(syntax, evaluate);
    if (stories) add(pathFrom(root, path), stories);
    else strays.push(pathFrom(root, path));
  }
  return { pages: [...pages.values()], strays };
}
