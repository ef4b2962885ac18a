import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { urlOf } from '../corpus/page.js';
import { develop, secondsSince, timeEdits } from '../measure/dev-server.js';
import { medianOf } from '../measure/median.js';
import { SITES } from '../sites.js';

const STARTS = 3;
const FEW_PAGES = 10;

async function timeDemo(page, began) {
  await page.waitForSelector('[data-demo][data-state=live]');
  return secondsSince(began);
}

/** Gives a function that changes what the starter's button shows. */
function editComponent({ root }) {
  const file = join(root, 'src/Button.tsx');
  let edits = 0;
  return () => {
    const text = `Edit ${Date.now()} ${++edits}.`;
    const source = readFileSync(file, 'utf8');
    writeFileSync(file, source.replace(/\{\.\.\.props\}.*/, `{...props} children="${text}"`));
    return text;
  };
}

/** From a cold start to the first page, and from a save to seeing the edit. */
export async function measureDev(context) {
  const { sizes, sites, getSite, record } = context;
  const most = Math.max(...sizes);

  function measure(name, id, counts, path, measureMore) {
    return record(name, () =>
      medianOf(STARTS, () => {
        const site = getSite(id);
        site.reset(counts);
        return develop(site, path, context, (page, began) => measureMore?.(site, page, began));
      }),
    );
  }

  await measure('An empty Next app', 'empty', undefined, '/');
  for (const pages of [FEW_PAGES, most]) {
    // Bare Next reads its Markdown for each request, and so shows no edit by itself.
    for (const id of sites.filter((each) => each !== 'next')) {
      await measure(
        `${SITES[id].name}, ${pages} pages`,
        id,
        { pages },
        urlOf(pages),
        async (site, page) => ({
          editSeconds: await timeEdits(page, () => site.edit(pages)),
        }),
      );
    }
  }
  await measure(
    `Vitrine, ${most} pages, 500 demos`,
    'vitrine',
    { pages: most, demos: 500 },
    urlOf(most),
    async (site, page, began) => ({
      firstDemoSeconds: await timeDemo(page, began),
      editSeconds: await timeEdits(page, () => site.edit(most)),
    }),
  );
  await measure(
    "Vitrine's starter",
    'starter',
    undefined,
    '/button/',
    async (site, page, began) => ({
      firstDemoSeconds: await timeDemo(page, began),
      componentSeconds: await timeEdits(page, editComponent(site)),
    }),
  );
}
