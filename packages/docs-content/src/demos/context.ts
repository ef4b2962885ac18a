import type { Asset } from '../site/compiled-site.js';
import type { DemosConfig } from './config.js';
import type { Disk } from './disk.js';
import type { FindPackage } from './packages/installed.js';

/** What the demos of one build share. */
export interface DemoContext {
  root: string;
  config: DemosConfig;
  disk: Disk;
  findPackage: FindPackage;
  /** Notes that the result depends on a file. */
  watch(path: string): void;
  /** Serves a file, whose name must stand for its content, and gives its URL. */
  serve(name: string, read: Asset['read']): string;
}
