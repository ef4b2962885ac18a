import { join } from 'node:path';
import type { Config } from '../base/config-types.js';
import { createDisk, type Disk } from '../base/files/disk.js';
import { isInside } from '../base/files/site-path.js';
import type { Asset } from '../base/model.js';
import { getStorySettings } from '../base/story-settings.js';
import { createPackageFinder, isInstalled, type FindPackage } from './packages/installed.js';

/** What the demos of one build share. */
export interface DemoContext {
  root: string;
  config: Config['demos'];
  library: Config['library'];
  basePath: string;
  /** The preview file of the site's stories, from its folder. */
  storyPreview?: string;
  disk: Disk;
  findPackage: FindPackage;
  /** Notes that the result depends on a file. */
  watch(path: string): void;
  /** Serves a file, whose name must stand for its content, and gives its URL. */
  serve(name: string, read: Asset['read'], code?: string): string;
}

/** A context, with what it is told to serve, from `/_vitrine/<folder>/`, and to watch. */
export function createDemoContext(
  root: string,
  config: Config,
  folder: string,
): { context: DemoContext; assets: Map<string, Asset>; dependencies: Set<string> } {
  const { basePath, demos, library } = config;
  const assets = new Map<string, Asset>();
  const dependencies = new Set<string>();
  const context: DemoContext = {
    root,
    config: demos,
    library,
    basePath,
    storyPreview: getStorySettings(config).preview,
    disk: createDisk(root),
    findPackage: createPackageFinder(),
    watch(path) {
      if (!isInstalled(path) && !isInside(join(root, 'content'), path)) dependencies.add(path);
    },
    serve(name, read, code) {
      const path = `/_vitrine/${folder}/${name}`;
      assets.set(path, { path, read, code });
      return basePath + path;
    },
  };
  return { context, assets, dependencies };
}
