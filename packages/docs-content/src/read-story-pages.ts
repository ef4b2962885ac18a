import { parseConfig } from './config/parse-config.js';
import type { StoryPage } from './demos/stories/list-pages.js';
import { findStories } from './site/stories/find-stories.js';

/** The pages that a site in a folder would have with these globs as its `stories`. No story is run. */
export async function readStoryPages(root: string, globs: string[]): Promise<StoryPage[]> {
  const { config } = parseConfig({ title: 'Stories', stories: globs });
  return (await findStories(root, config)).pages;
}
