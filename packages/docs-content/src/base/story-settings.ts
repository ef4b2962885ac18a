import type { Config } from './config-types.js';

export interface StorySettings {
  files: string[];
  preview?: string;
  path: string;
}

/** The key `stories`, whichever of its forms the config has. */
export function getStorySettings({ stories = [] }: Config): StorySettings {
  const given =
    typeof stories === 'string' || Array.isArray(stories) ? { files: stories } : stories;
  return { ...given, files: [given.files ?? []].flat(), path: given.path ?? '/' };
}
