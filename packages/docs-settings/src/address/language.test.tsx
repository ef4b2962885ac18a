import { beforeEach, expect, it, vi } from 'vitest';
import { openPage, resetBrowser } from '../testing/browser.js';

beforeEach(resetBrowser);

it.each([
  ['/zhuanlan/', '', 'en'],
  ['/enterprise/', '', 'en'],
  ['/a/zh/', '', 'en'],
  ['/zh/enterprise/', '', 'zh'],
  ['/zh', '', 'zh'],
  ['/kit/zh/', '/kit', 'zh'],
  ['/zh/a/', '/zh', 'en'],
])('reads %s under the base path "%s" as %s', (path, basePath, language) => {
  history.replaceState(null, '', path);
  expect(openPage({ basePath, defaults: { userLanguage: 'zh' } }).get('userLanguage')).toBe(
    language,
  );
});

it.each([
  ['/zh/grid/?a=1#rows', '', '/grid/?a=1#rows'],
  ['/zh/', '', '/'],
  ['/zh/zhuanlan/', '', '/zhuanlan/'],
  ['/kit/zh/kit/', '/kit', '/kit/kit/'],
  ['/kit/zh/', '/kit/', '/kit/'],
  ['/%E6%8C%87/zh/a/', '/指', '/%E6%8C%87/a/'],
])('goes from %s to English and back', (path, basePath, english) => {
  history.replaceState(null, '', path);
  const navigate = vi.fn((url: string) => history.pushState(null, '', url));
  const store = openPage({ basePath, navigate });
  store.set('userLanguage', 'en');
  store.set('userLanguage', 'en');
  store.set('userLanguage', 'zh');
  expect(navigate.mock.calls).toEqual([[english], [path]]);
});

it.each([
  ['/zh', 'en', '/'],
  ['/en/grid/', 'zh', '/zh/grid/'],
  ['/zh//other.example/', 'en', '/other.example/'],
])('goes from %s, in %s, to %s', (path, language, url) => {
  history.replaceState(null, '', path);
  const navigate = vi.fn();
  openPage({ navigate }).set('userLanguage', language);
  expect(navigate).toHaveBeenCalledExactlyOnceWith(url);
});

it('gives the first configured language no prefix', () => {
  history.replaceState(null, '', '/en/a/');
  const navigate = vi.fn();
  openPage({ languages: ['pt-BR', 'en'], navigate }).set('userLanguage', 'pt-BR');
  expect(navigate).toHaveBeenCalledExactlyOnceWith('/a/');
});
