import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { urlOf } from '../../bench/corpus/page.js';
import { writeCorpus } from '../../bench/corpus/write-corpus.js';
import { measureFolder } from '../../bench/measure/folder.js';
import { open } from '../support/page';
import { createTempSite } from '../support/temp-site';
import { expect, test } from '../support/test';
import { build, serve } from '../support/vitrine';

/** 1.2 times the 137 kB of a bare Next page. */
const JAVASCRIPT_BUDGET = 164_400;
/** Starlight's output for a page of the corpus, at 1,000 pages. */
const OUTPUT_BUDGET_MB = 0.233;
const PAGES = 50;

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** 950 more pages, which show 500 demos. */
const GROWTH = Object.fromEntries([
  ...range(950).map((n) => [
    `content/more-${n % 38}/${n}.md`,
    n < 500 ? `{{"demo": "Demo${n}.jsx"}}` : `# ${n}`,
  ]),
  ...range(500).map((n) => [
    `content/more-${n % 38}/Demo${n}.jsx`,
    `export default () => <p>${n}</p>;`,
  ]),
]);

async function countJavaScript(context, root: string) {
  await build(root);
  const server = await serve('preview', root);
  const page = await context.newPage();
  try {
    // As on a static host, which announces no receiver for feedback and events.
    await page.route(server.url + urlOf(1).slice(1), async (route) =>
      route.fulfill({ contentType: 'text/html', body: await (await route.fetch()).body() }),
    );
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    await open(page, server.url + urlOf(1).slice(1));
    await page.waitForLoadState('networkidle');
    return (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  } finally {
    await page.close();
    await server.stop();
  }
}

test('a page of prose keeps to its bytes, on a small site and at 1,000 pages with 500 demos', async ({
  context,
}) => {
  test.setTimeout(900_000);
  const site = await createTempSite({ 'vitrine.config.ts': "export default { title: 'Bench' };" });
  const measure = (path: string) => measureFolder(join(site.root, 'out', path)).outMB;
  try {
    writeCorpus(join(site.root, 'content'), { pages: PAGES });
    const small = await countJavaScript(context, site.root);
    const sharedByPage = (measure('_vitrine/search') + measure('_vitrine/navigation')) / PAGES;

    await site.write(GROWTH);
    const large = await countJavaScript(context, site.root);
    console.log(`${small} and ${large} bytes of gzipped JavaScript`);

    // React alone is more than this: a lower figure would mean that scripts went uncounted.
    expect(small).toBeGreaterThan(100_000);
    expect(Math.max(small, large)).toBeLessThanOrEqual(JAVASCRIPT_BUDGET);
    expect(large / small).toBeLessThanOrEqual(1.02);
    expect(measure(urlOf(1)) + sharedByPage).toBeLessThan(OUTPUT_BUDGET_MB);
  } finally {
    await site.remove();
  }
});
