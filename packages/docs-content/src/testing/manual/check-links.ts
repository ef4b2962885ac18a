import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import Slugger from 'github-slugger';
import { toString } from 'mdast-util-to-string';
import { parsePage, REPO, type ManualPage } from './read-manual.js';

function getAnchors({ nodes }: ManualPage) {
  const slugger = new Slugger();
  return nodes.filter(({ type }) => type === 'heading').map((node) => slugger.slug(toString(node)));
}

/** The links and images that lead to no file of the repository, or to no heading in it. */
export function checkLinks(pages: ManualPage[]): string[] {
  return pages.flatMap((page) =>
    page.nodes.flatMap((node) => {
      if (!('url' in node) || URL.canParse(node.url)) return [];
      const at = `${page.file}:${node.position.start.line}`;
      const [path, anchor] = decodeURI(node.url).split('#');
      const file = posix.join(posix.dirname(page.file), path);
      if (path && !existsSync(join(REPO, file))) return `${at}: There is no ${file}.`;
      if (!anchor || getAnchors(path ? parsePage(file) : page).includes(anchor)) return [];
      return `${at}: ${node.url} names no heading.`;
    }),
  );
}
