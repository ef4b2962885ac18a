import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { renderDemo } from './demo.js';
import { pathOf, renderPage } from './page.js';

/**
 * Replaces `folder` with a corpus; the same counts always give the same bytes. Demos are dealt out from
 * the last page backwards, over the second half, so that the first half is prose at any count.
 */
export function writeCorpus(folder, { pages, demos = 0, mdx = false }) {
  rmSync(folder, { recursive: true, force: true });
  const half = Math.floor(pages / 2);
  for (let page = 1; page <= pages; page++) {
    const file = join(folder, pathOf(page));
    mkdirSync(dirname(file), { recursive: true });
    let directives = '';
    for (let demo = pages - page; demo < demos && pages - page < half; demo += half) {
      writeFileSync(join(dirname(file), `Demo${demo}.tsx`), renderDemo(demo));
      directives += `{{"demo": "Demo${demo}.tsx"}}\n\n`;
    }
    // Under the front matter, where a reader sees them at once.
    const text = renderPage(page, pages).replace('\n---\n\n', `$&${directives}`);
    if (mdx) writeFileSync(`${file}x`, text.replaceAll('.md)', '.mdx)'));
    else writeFileSync(file, text);
  }
}
