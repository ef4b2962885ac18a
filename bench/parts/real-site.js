import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { REPO } from '../install.js';
import { measureFolder } from '../measure/folder.js';
import { medianOf } from '../measure/median.js';
import { measurePage } from '../measure/page.js';
import { visit } from '../measure/phone.js';
import { serve } from '../measure/serve.js';

const OUT = join(REPO, 'apps/site/out');
const PROSE = '/x/introduction/installation/';
const GRID = '/x/react-data-grid/sorting/';

/** The English guide with the most HTML. */
function findHeaviestGuide() {
  const guides = readdirSync(join(OUT, 'x'), { recursive: true })
    .filter((file) => file.endsWith('index.html') && !/^api|-api\//.test(file))
    .map((file) => ({
      path: `/x/${dirname(file)}/`,
      size: readFileSync(join(OUT, 'x', file)).length,
    }));
  return guides.reduce((most, each) => (each.size > most.size ? each : most)).path;
}

/** Runs in the page: the bytes that have arrived, and the longest chain of requests among them. */
function readRequests() {
  const requests = [];
  for (const { name, startTime, responseEnd, encodedBodySize } of performance.getEntriesByType(
    'resource',
  )) {
    const before = requests.filter(({ end }) => end <= startTime).map(({ depth }) => depth);
    requests.push({
      name,
      end: responseEnd,
      kB: encodedBodySize / 1000,
      depth: Math.max(0, ...before) + 1,
    });
  }
  const add = (list) => list.reduce((sum, { kB }) => sum + kB, 0);
  return {
    roundTrips: Math.max(0, ...requests.map(({ depth }) => depth)),
    indexKB: add(requests.filter(({ name }) => name.includes('/_vitrine/search/'))),
    totalKB: add(requests),
  };
}

/** The time that `act` takes on a page that has come to rest, and what it fetches meanwhile. */
async function measureAction(browser, path, prepare, act) {
  const server = await serve(OUT);
  try {
    return await medianOf(3, () =>
      visit(browser, server.origin + path, {}, async (page, idle) => {
        await prepare?.(page);
        await idle();
        await page.evaluate(() => performance.clearResourceTimings());
        const began = performance.now();
        await act(page);
        const actionMs = performance.now() - began;
        return { actionMs, ...(await page.evaluate(readRequests)) };
      }),
    );
  } finally {
    server.close();
  }
}

async function openNextPage(page) {
  const title = await page.evaluate(() => {
    document.querySelector('a[rel=next]').click();
    return document.querySelector('h1').textContent;
  });
  await page.waitForFunction((old) => document.querySelector('h1').textContent !== old, title);
}

async function openSearch(page) {
  await page.keyboard.press('/');
  await page.waitForFunction(() => document.activeElement.role === 'combobox');
}

async function search(page) {
  await page.keyboard.insertText('column pinning');
  await page.waitForSelector('[role=option] mark');
}

/** With no pause between the two, in which more could load. */
async function openAndSearch(page) {
  await openSearch(page);
  await search(page);
}

async function openAndRead(page) {
  await openAndSearch(page);
  await page.waitForSelector('.vt-result-excerpt mark');
}

/** The MUI X site, which has ads, demos and API tables. */
export async function measureRealSite({ browser, record }) {
  execFileSync('turbo', ['build', '--filter=site'], { cwd: REPO, stdio: 'pipe' });
  await record('The whole site', () => {
    const { files, outMB } = measureFolder(OUT);
    const { pages } = JSON.parse(readFileSync(join(OUT, '_vitrine/manifest.json'), 'utf8'));
    const count = Object.keys(pages).filter((href) => !href.endsWith('/404/')).length;
    return { outMB, filesPerPage: files / count };
  });
  const heaviest = findHeaviestGuide();
  for (const path of [PROSE, heaviest, '/x/api/data-grid/data-grid-premium/']) {
    await record(path, () => measurePage(browser, OUT, path));
  }
  for (const path of [heaviest, GRID]) {
    await record(`${path}, scrolled to its end`, async () => ({
      ...(await measurePage(browser, OUT, path, { scroll: true })),
      // Only a real reader's scrolling stops the search for the largest paint.
      lcpMs: undefined,
    }));
  }
  await record(`From ${GRID} to the next page`, () =>
    measureAction(browser, GRID, undefined, openNextPage),
  );
  await record('Opening search', () => measureAction(browser, PROSE, undefined, openSearch));
  await record('A first query', () => measureAction(browser, PROSE, openSearch, search));
  await record('Both, until pages are listed', () =>
    measureAction(browser, PROSE, undefined, openAndSearch),
  );
  await record('Both, until their text shows', () =>
    measureAction(browser, PROSE, undefined, openAndRead),
  );
}
