import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import { ancestors, isInside, pathFrom } from '../../base/files/site-path.js';
import type { StorySettings } from '../../base/story-settings.js';
import type { DemoContext } from '../../modules/context.js';
import { createScripts } from '../../modules/scripts.js';
import { findDefinition } from '../../modules/syntax/top-level.js';
import { readComment, readStories, type StoryFile } from './read-stories.js';
import { resolveStory } from './resolve-story.js';
import { findComponent, type StoryComponent } from './story-info.js';
import { toStoryPath } from './story-path.js';
import { toSubject, type StorySubject } from './subject.js';
import { createEvaluator, findField, spreadFields } from './values.js';

/** The stories that have one title. Files are named from the site's folder. */
export interface StoryPage {
  /** Decoded, with a final slash. */
  path: string;
  /** The last part of `fullTitle`. */
  title: string;
  fullTitle: string;
  /** Markdown. */
  description?: string;
  /** Those whose stories it shows. */
  files: [string, ...string[]];
  /** The hidden ones too. */
  stories: { file: string; exportName: string; description?: string }[];
  /** The first story that shows its component, as a directive's target. */
  playground?: string;
  /** Its component, then its subcomponents. */
  subjects: StorySubject[];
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

function describeComponent({ origin, name }: StoryComponent): string | undefined {
  if (!origin || name.includes('.')) return undefined;
  return readComment(findDefinition(origin.syntax, origin.node.getText()) ?? origin.node);
}

async function findFiles(globs: string[], cwd: string): Promise<string[]> {
  // A pattern to ignore has to climb as far as the glob does.
  const ignore = ['', ...globs].map((each) => `${/^(\.\.\/)*/.exec(each)?.[0]}**/node_modules/**`);
  const found = await glob(globs, { cwd, absolute: true, ignore });
  return found
    .map((path) => join(path))
    .filter((path) => /\.[cm]?[jt]sx?$/.test(path))
    .sort();
}

const showsAny = ({ stories }: StoryFile) => stories.some(({ isHidden }) => !isHidden);

/** The pages that some files of stories make, and the files that are no such thing. */
export async function listStoryPages(
  settings: StorySettings,
  context: DemoContext,
): Promise<{ pages: StoryPage[]; strays: string[] }> {
  const scripts = createScripts(context);
  const evaluate = createEvaluator(scripts);
  const nameOf = ({ syntax }: StoryFile) => pathFrom(context.root, syntax.fileName);

  function toPage(path: string, fullTitle: string, all: [StoryFile, ...StoryFile[]]): StoryPage {
    // The file with the shortest name is the main one: `Button.stories`, before `Button.features.stories`.
    const [main = all[0], ...others] = all
      .filter(showsAny)
      .sort((a, b) => nameOf(a).length - nameOf(b).length);
    const parts = findField(main.meta, 'subcomponents');
    const nodes = [
      findField(main.meta, 'component'),
      ...(parts ? spreadFields(parts, evaluate) : []).map(({ node }) => node),
    ];
    const components = nodes.map((node) => findComponent(node, scripts));
    const [component] = components;
    const first = main.stories.find((story) => {
      const tags = resolveStory(main, story, {}, evaluate)?.render.split(/<([\w$.]+)/);
      return component && tags?.includes(component.name) && !(story.isHidden && showsAny(main));
    });
    return {
      path,
      title: fullTitle.split('/').at(-1)?.trim() || fullTitle,
      fullTitle,
      description: main.description ?? (component && describeComponent(component)),
      files: [nameOf(main), ...others.map(nameOf)],
      stories: all.flatMap((file) =>
        file.stories.map(({ exportName, description }) => ({
          file: nameOf(file),
          exportName,
          description,
        })),
      ),
      playground: first && `${nameOf(main)}#${first.exportName}`,
      subjects: components.flatMap(
        (each) => (each && toSubject(each, main.syntax, scripts, context)) ?? [],
      ),
    };
  }

  const paths = await findFiles(settings.files, context.root);
  const top = ancestors(dirname(paths[0] ?? '')).find((each) =>
    paths.every((path) => isInside(each, path)),
  );
  const groups = new Map<string, { title: string; files: [StoryFile, ...StoryFile[]] }>();
  const strays: string[] = [];
  for (const path of paths) {
    const syntax = scripts.read(path);
    const file = syntax && readStories(syntax, evaluate);
    if (!file?.stories.length) {
      strays.push(pathFrom(context.root, path));
      continue;
    }
    const title = file.title ?? deriveTitle(pathFrom(top ?? '', path));
    const key = toStoryPath(title, settings.path);
    const group = groups.get(key);
    if (group) group.files.push(file);
    else groups.set(key, { title, files: [file] });
  }
  return {
    pages: [...groups].map(([path, { title, files }]) => toPage(path, title, files)),
    strays,
  };
}
