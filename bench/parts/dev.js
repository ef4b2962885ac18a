import { setTimeout as sleep } from 'node:timers/promises';
import { urlOf } from '../corpus/page.js';
import { medianOf } from '../measure/median.js';
import { start } from '../measure/process.js';
import { VITRINE } from '../sites.js';

const STARTS = 3;
const EDITS = 5;
const BETWEEN_EDITS_MS = 1500;

const secondsSince = (time) => (performance.now() - time) / 1000;

function waitForUrl({ child, output }) {
  return new Promise((resolve) => {
    child.stdout.on('data', () => {
      const match = /Serving at (http:\/\/[\w.:]+)/.exec(output());
      if (match) resolve(match[1]);
    });
  });
}

/** From a cold start to a page with one demo, and then from saving its Markdown to seeing the edit. */
async function readAndEdit(server, site, number, page) {
  const began = performance.now();
  page.setDefaultTimeout(300_000);
  await page.goto((await waitForUrl(server)) + urlOf(number), { waitUntil: 'commit' });
  await page.waitForSelector('h1');
  const firstPageSeconds = secondsSince(began);
  await page.waitForSelector('[data-demo][data-state=live]');
  const firstDemoSeconds = secondsSince(began);
  const edit = await medianOf(EDITS, async () => {
    await sleep(BETWEEN_EDITS_MS);
    const saved = performance.now();
    await page.waitForFunction(
      (text) => document.body.textContent.includes(text),
      site.edit(number),
    );
    return { editSeconds: secondsSince(saved) };
  });
  return { firstPageSeconds, firstDemoSeconds, ...edit };
}

async function develop(site, number, page, env) {
  const server = start([...VITRINE, 'dev', '--port', '0'], { cwd: site.root, env });
  const ended = server.closed.then(() => {
    throw new Error(`The server ended:\n${server.output()}`);
  });
  try {
    return await Promise.race([readAndEdit(server, site, number, page), ended]);
  } finally {
    await page.close();
    await server.stop();
  }
}

export async function measureDev({ sizes, browser, env, getSite, record }) {
  const pages = Math.max(...sizes);
  for (const demos of [1, 500]) {
    await record(`vitrine dev, ${pages} pages, ${demos} ${demos === 1 ? 'demo' : 'demos'}`, () =>
      medianOf(STARTS, async () => {
        const site = getSite('vitrine');
        site.reset({ pages, demos });
        return develop(site, pages, await browser.newPage(), env);
      }),
    );
  }
}
