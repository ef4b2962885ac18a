import type { CompiledSite } from '@vitrine/docs-content';
import { expect, it } from 'vitest';
import { planVisits } from './plan.js';

/** Pages of prose in English and Chinese, of which only the first is translated. */
function createSite(count: number) {
  const pages = ['en', 'zh'].flatMap((language) =>
    Array.from({ length: count }, (_, index) => ({
      path: `/${index}/`,
      href: `${language === 'zh' ? '/zh' : ''}/${index}/`,
      language,
      contentLanguage: index === 0 ? language : 'en',
      kind: 'page',
      body: [],
    })),
  );
  return { pages, sites: [], modules: [] } as unknown as CompiledSite;
}

const plan = (count: number, options = {}) =>
  planVisits(createSite(count), { root: '/', only: [], seed: '1', ...options }).map(
    ({ page }) => page.href,
  );

it('visits each text once, and one untranslated copy', () => {
  expect(plan(4)).toEqual(['/0/', '/1/', '/2/', '/3/', '/zh/0/', '/zh/1/']);
});

it('samples by the seed, and a new page replaces one at most', () => {
  const sample = plan(100, { sample: 10 });
  expect(sample).toHaveLength(10);
  expect(plan(100, { sample: 10 })).toEqual(sample);
  expect(plan(100, { sample: 10, seed: '2' })).not.toEqual(sample);
  const replaced = plan(101, { sample: 10 }).filter((href) => !sample.includes(href));
  expect(replaced.length).toBeLessThanOrEqual(1);
});
