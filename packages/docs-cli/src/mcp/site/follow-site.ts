import { MCP_INDEX_PATH } from '@vitrine/docs-core';
import type { Source } from '../source/source.js';
import { INDEX, parseFile } from './formats.js';
import { createSite, type Site } from './site.js';

/** Runs a task on the site as it is now. */
export type WithSite = <Result>(task: (site: Site) => Promise<Result>) => Promise<Result>;

/** A server runs for days, so each task starts by asking whether there has been a deploy. */
export function followSite(find: () => Promise<Source>): WithSite {
  let source: Source | undefined;
  let latest: { text: string; source: Source; site: Site } | undefined;

  async function open(): Promise<Site> {
    let text = await source?.read(MCP_INDEX_PATH);
    if (!source || text === undefined) {
      source = await find();
      text = (await source.read(MCP_INDEX_PATH)) ?? '';
    }
    if (latest?.text !== text || latest.source !== source) {
      latest = { text, source, site: createSite(source, parseFile(MCP_INDEX_PATH, text, INDEX)) };
    }
    return latest.site;
  }

  return async (task) => {
    const site = await open();
    try {
      return await task(site);
    } catch (error) {
      // A deploy may have taken the task's files away while it ran.
      const newer = await open();
      if (newer === site) throw error;
      return task(newer);
    }
  };
}
