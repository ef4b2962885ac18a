import { expect, it } from 'vitest';
import { compile, getFailure } from '../testing/compile.js';

const FILES = { 'content/pro.md': '# Pro', 'public/ad.svg': '<svg/>' };
const AD = { name: { en: 'Pro', zh: '专业版' }, description: 'More', link: '/pro', img: '/ad.svg' };

it('gives house ads the language and the base path', async () => {
  const { sites } = await compile(FILES, {
    basePath: '/kit',
    languages: ['en', 'zh'],
    ads: { house: [AD, { ...AD, link: 'https://shop.example/a' }] },
  });
  const shown = { name: '专业版', description: 'More', img: '/kit/ad.svg' };
  expect(sites[1].ads.houseAds).toEqual([
    { ...shown, link: '/kit/zh/pro/' },
    { ...shown, link: 'https://shop.example/a' },
  ]);
});

it.each([
  [{ ads: {} }, 'must have a "source", or at least one ad in "house"'],
  [
    { ads: { house: [{ ...AD, img: '/no.svg' }] } },
    '"/no.svg", which is neither a page nor a file',
  ],
  [{ ads: { house: [AD], options: { inlineShare: 20 } } }, 'must be from 0 to 1'],
  [{ ads: { source: { type: 'feed' } } }, 'ads.source'],
  [{ analytics: { ga4: { measurementId: 'UA-1' } } }, 'must be a measurement id'],
  [{ feedback: { endpoint: 'api/feedback' } }, 'must be a path that starts with "/"'],
])('stops the build on %j', async (config, message) => {
  expect((await getFailure(compile(FILES, config))).message).toContain(message);
});
