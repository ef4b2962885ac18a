import { join, resolve } from 'node:path';
import { isDynamicPattern } from 'tinyglobby';
import type { ApiConfig, Config } from '../../base/config-types.js';
import type { ConfigProblem } from '../../base/diagnostics/diagnostic.js';
import { isFile } from '../../base/files/site-path.js';
import { getStorySettings } from '../../base/story-settings.js';
import type { StoryPage } from '../../demos/stories/list-pages.js';
import { createDemoContext } from '../../modules/context.js';

export interface SiteStories {
  pages: StoryPage[];
  /** The reference of their components, for a site whose config has none. */
  api?: ApiConfig;
  /** The files read, and the folders where more may appear. */
  dependencies: string[];
  problems: ConfigProblem[];
}

function toApi(pages: StoryPage[], below: string): ApiConfig | undefined {
  const subjects = pages.flatMap((page) => page.subjects);
  const exports = subjects.filter(
    ({ name }, index) => subjects.findIndex((each) => each.name === name) === index,
  );
  // A page whose component has the name of another's must not show that one's API.
  for (const page of pages)
    page.subjects = page.subjects.filter(({ name, from }) =>
      exports.some((each) => each.name === name && each.from === from),
    );
  const from = [...new Set(exports.map((each) => each.from))];
  return from.length > 0 ? { path: `${below.replace(/\/$/, '')}/api`, from, exports } : undefined;
}

/** The folder at which a glob starts to match. */
function findBase(root: string, pattern: string): string {
  const names = pattern.split('/');
  const end = names.findIndex((name) => isDynamicPattern(name));
  return resolve(root, (end === -1 ? names : names.slice(0, end)).join('/'));
}

/** The pages that the key `stories` asks for. */
export async function findStories(root: string, config: Config): Promise<SiteStories> {
  const settings = getStorySettings(config);
  const problems: ConfigProblem[] = [];
  if (
    settings.preview !== undefined &&
    !(/\.[cm]?[jt]sx?$/.test(settings.preview) && isFile(join(root, settings.preview)))
  ) {
    problems.push({
      code: 'missing-file',
      at: ['stories', 'preview'],
      message: `The preview file "${settings.preview}" does not exist, or is not a script.`,
      hint: 'Give its path from the site\'s folder, with its extension, such as "../.storybook/preview.tsx".',
    });
  }
  if (settings.files.length === 0) return { pages: [], dependencies: [], problems };

  // It brings in TypeScript, which a site without stories may never have to load.
  const { listStoryPages } = await import('../../demos/stories/list-pages.js');
  const { context, dependencies } = createDemoContext(root, config, 'demos');
  const { pages, strays } = await listStoryPages(settings, context);
  const warn = (message: string, hint: string) =>
    problems.push({ code: 'story', severity: 'warning', at: ['stories'], message, hint });
  for (const file of strays)
    warn(
      `${file} gets no page, as it has no stories.`,
      'Export a meta and a story from it, or leave it out with a glob that starts with "!".',
    );
  if (pages.length + strays.length === 0)
    warn(
      'No stories match the globs of "stories".',
      'They start at the site\'s folder, as in "../src/**/*.stories.tsx".',
    );

  const bases = settings.files
    .filter((each) => !each.startsWith('!'))
    .map((each) => findBase(root, each));
  const api = config.api.length === 0 ? toApi(pages, settings.path) : undefined;
  return { pages, api, dependencies: [...dependencies, ...bases], problems };
}

/** Nobody wrote that reference's config, so what is wrong in it only costs a page its API. */
export function toStoryWarning({ code, message }: ConfigProblem): ConfigProblem {
  const hint =
    'Its stories show without an API table. To choose what is documented, add "api" to the config.';
  return { code, severity: 'warning', at: ['stories'], message, hint };
}
