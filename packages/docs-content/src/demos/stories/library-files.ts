import { dirname, join } from 'node:path';
import { ancestors } from '../../base/files/site-path.js';
import type { Disk } from '../../base/files/disk.js';
import { memoize } from '../../base/memoize.js';
import type { ShownStory } from '../../base/model.js';
import { followSource } from '../../library/follow-source.js';
import type { DemoContext } from '../../modules/context.js';
import { findFile } from '../../modules/resolve/find-file.js';
import { createResolver } from '../../modules/resolve/resolver.js';
import type { Graph, GraphFile } from '../../modules/types.js';

/** Where the source of a file's package starts. Its manifest mostly names what is built from that. */
export function findIndex(file: string, disk: Disk): string | undefined {
  const folder = ancestors(dirname(file)).find((each) => disk.isFile(join(each, 'package.json')));
  return ['src/index', 'index']
    .map((each) => folder && findFile(join(folder, each), disk))
    .find((each) => each && !each.endsWith('.d.ts'));
}

/** Gives those of a story's files that are the example: the story, and what it names that is not the library's. */
export type FindExample = (
  graph: Graph,
  story: ShownStory,
  preview: Graph | undefined,
) => GraphFile[];

export function createExampleFinder(context: DemoContext): FindExample {
  const resolve = createResolver(context, 'library');
  const reachedFrom = memoize((file) => new Set(followSource([file], resolve)));

  return ({ entry, own }, { component }, preview) => {
    const starts = [component, findIndex(entry.path, context.disk)].filter(
      (each) => each !== undefined,
    );
    const isLibrary = ({ kind, path, ...file }: GraphFile) =>
      kind === 'script' &&
      !('shownAs' in file) &&
      (preview?.all.has(path) || starts.some((start) => reachedFrom(start).has(path)));
    return own.filter(
      (file) =>
        file === entry || (entry.links.some((link) => link.file === file.path) && !isLibrary(file)),
    );
  };
}
