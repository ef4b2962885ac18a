import { join } from 'node:path';
import type { Config } from '../config/config.js';
import { isInside } from '../files/site-path.js';
import type { LibraryConfig } from '../library/config.js';
import type { Asset } from '../site/compiled-site.js';
import type { DemosConfig } from './config.js';
import { createDisk, type Disk } from './disk.js';
import { createPackageFinder, isInstalled, type FindPackage } from './packages/installed.js';

/** What the demos of one build share. */
export interface DemoContext {
  root: string;
  config: DemosConfig;
  library: LibraryConfig;
  disk: Disk;
  findPackage: FindPackage;
  /** Notes that the result depends on a file. */
  watch(path: string): void;
  /** Serves a file, whose name must stand for its content, and gives its URL. */
  serve(name: string, read: Asset['read']): string;
}

/** A context, with what it is told to serve, from `/_vitrine/<folder>/`, and to watch. */
export function createDemoContext(
  root: string,
  { basePath, demos, library }: Config,
  folder: string,
): { context: DemoContext; assets: Map<string, Asset>; dependencies: Set<string> } {
  const assets = new Map<string, Asset>();
  const dependencies = new Set<string>();
  const context: DemoContext = {
    root,
    config: demos,
    library,
    disk: createDisk(root),
    findPackage: createPackageFinder(),
    watch(path) {
      if (!isInstalled(path) && !isInside(join(root, 'content'), path)) dependencies.add(path);
    },
    serve(name, read) {
      const path = `/_vitrine/${folder}/${name}`;
      assets.set(path, { path, read });
      return basePath + path;
    },
  };
  return { context, assets, dependencies };
}
