import {
  encodePath,
  getHref,
  getStylesheets,
  matchProduct,
  parseRoute,
  switchLanguage,
  type RouteRules,
} from '@vitrine/docs-core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const rules: RouteRules = {
  basePath: '',
  languages: ['en', 'zh'],
  specialPaths: ['/blog/**', '/size-snapshot'],
  playgroundPath: '/playground',
};
const kit = { ...rules, basePath: '/kit' };

describe('parseRoute', () => {
  it.each([
    ['/zhuanlan/', 'en', '/zhuanlan/'],
    ['/enterprise/', 'en', '/enterprise/'],
    ['/zh/enterprise/', 'zh', '/enterprise/'],
    ['/zh', 'zh', '/'],
    ['/en/grid', 'en', '/grid/'],
    ['/fr/grid', 'en', '/fr/grid/'],
    ['/grid/zh', 'en', '/grid/zh/'],
  ])('takes only a whole, configured first segment of %s as a language', (url, language, path) => {
    expect(parseRoute(url, rules)).toMatchObject({ language, path });
  });

  it.each([
    ['/zh/grid/?a=1#rows', '/grid'],
    ['/zh/', '/'],
    ['/api/button/', '/api-docs/button'],
    ['/apiary/', '/apiary'],
    ['/kit/api/button/', '/kit/api/button'],
  ])('gives %s the key %s', (url, key) => {
    expect(parseRoute(url, rules).key).toBe(key);
  });

  it('keeps the path, query and hash that the address bar has', () => {
    expect(parseRoute('/api/button?a=1#b?c', rules)).toMatchObject({
      path: '/api/button/',
      query: '?a=1',
      hash: '#b?c',
    });
  });

  it.each(['components-api', 'hooks-api'])(
    'reports a last segment %s as a tab of its parent',
    (tab) => {
      expect(parseRoute(`/grid/${tab}/`, rules)).toMatchObject({
        docsTab: tab,
        key: '/grid',
        path: `/grid/${tab}/`,
      });
      expect(parseRoute(`/grid/${tab}/more`, rules).docsTab).toBeUndefined();
      expect(parseRoute(`/grid/my-${tab}`, rules).docsTab).toBeUndefined();
    },
  );

  it.each([
    ['/blog', true, false],
    ['/blog/a/b/', true, false],
    ['/blogs/', false, false],
    ['/size-snapshot/', true, false],
    ['/size-snapshot/more/', false, false],
    ['/playground', false, true],
    ['/zh/playground/a/', false, true],
    ['/playgrounds/', false, false],
  ])('knows whether %s is special (%s) or a playground (%s)', (url, special, playground) => {
    expect(parseRoute(url, rules)).toMatchObject({ special, playground });
  });

  it('removes the base path once, by whole segment', () => {
    expect(parseRoute('/kit/zh/kit/', kit)).toMatchObject({ language: 'zh', path: '/kit/' });
    expect(parseRoute('/kit', kit).path).toBe('/');
    expect(parseRoute('/kitchen/', kit).path).toBe('/kitchen/');
  });

  it('decodes a path, and leaves malformed percent-encoding as it is', () => {
    expect(parseRoute('/%E6%8C%87%E5%8D%97/Read%20Me', rules).path).toBe('/指南/Read Me/');
    expect(parseRoute('/cafe%CC%81', rules).path).toBe('/caf\u00e9/');
    expect(parseRoute('/100%/%E6%8C', rules).path).toBe('/100%/%E6%8C/');
  });
});

describe('getHref', () => {
  it.each([
    ['/', 'en', '/kit/'],
    ['/', 'zh', '/kit/zh/'],
    ['/grid?a=1#rows', 'zh', '/kit/zh/grid/?a=1#rows'],
    ['/blog/news', 'zh', '/kit/blog/news/'],
    ['/api/button', 'en', '/kit/api/button/'],
    ['/指南', 'en', '/kit/%E6%8C%87%E5%8D%97/'],
    ['/%E6%8C%87%E5%8D%97', 'en', '/kit/%E6%8C%87%E5%8D%97/'],
  ])('turns %s in %s into %s', (path, language, href) => {
    expect(getHref(path, language, kit)).toBe(href);
  });

  it('is undone by parseRoute, whatever a page is named', () => {
    const name = fc.string({ minLength: 1, unit: fc.constantFrom(...'a1 %?#+&.指é😀') });
    fc.assert(
      fc.property(fc.array(name), fc.constantFrom('en', 'zh'), (names, language) => {
        const path = ['', ...names, ''].join('/');
        expect(parseRoute(getHref(encodePath(path), language, kit), kit)).toMatchObject({
          path,
          language,
        });
      }),
      { seed: 1 },
    );
  });
});

describe('switchLanguage', () => {
  it('keeps the path, query and hash, there and back', () => {
    expect(switchLanguage('/zh/grid/?a=1#rows', 'en', rules)).toBe('/grid/?a=1#rows');
    expect(switchLanguage('/grid/?a=1#rows', 'zh', rules)).toBe('/zh/grid/?a=1#rows');
  });

  it('has the base path exactly once, and no prefix on a special page', () => {
    expect(switchLanguage('/kit/grid/', 'zh', kit)).toBe('/kit/zh/grid/');
    expect(switchLanguage('/kit/blog/', 'zh', kit)).toBe('/kit/blog/');
  });

  it('stays on the site, whatever the address holds', () => {
    const piece = fc.constantFrom(
      '/',
      '\\',
      '%',
      '%2F',
      '%5C',
      '%E6',
      '\t',
      '\ud800',
      'a',
      'zh',
      '?',
      '#',
    );
    fc.assert(
      fc.property(fc.string({ unit: piece }), (url) => {
        expect(new URL(switchLanguage(url, 'en', rules), 'https://docs.example').host).toBe(
          'docs.example',
        );
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('matchProduct', () => {
  const products = [
    { id: 'grid', root: '/suite/grid', paths: ['/api/grid'] },
    { id: 'pivot', root: '/suite/grid/pivot', category: 'labs' },
  ];

  it.each([
    ['/suite/grid/', 'grid', 'suite'],
    ['/suite/grid/rows/', 'grid', 'suite'],
    ['/api/grid/row/', 'grid', undefined],
    ['/suite/grid/pivot/', 'pivot', 'labs'],
    ['/suite/gridlines/', undefined, 'suite'],
    ['/suites/', undefined, undefined],
  ])('puts %s in the product %s and the category %s', (path, id, category) => {
    const { product, categoryId } = matchProduct(path, products, [{ id: 'suite', path: '/suite' }]);
    expect([product?.id, categoryId]).toEqual([id, category]);
  });
});

it('loads a stylesheet everywhere, or where the path has its segment', () => {
  const icons = 'https://fonts.example/icons';
  const sheets = [{ href: icons }, { href: '/fonts.css', pathContains: 'onepirate' }];
  expect(getStylesheets('/themes/onepirate/form/', sheets, kit)).toEqual([icons, '/kit/fonts.css']);
  expect(getStylesheets('/themes/onepirates/', sheets, kit)).toEqual([icons]);
});

it('reads any address into a path with clean segments, and leaves its query and hash alone', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(
      ...'/%?#\\\n',
      '%2F',
      '%E6',
      '%25',
      '\ud800',
      '/zh',
      '/kit',
      '/api',
      '/hooks-api',
    ),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (url) => {
      const { path, language, query, hash } = parseRoute(url, kit);

      expect(path).toMatch(/^\/([^/]+\/)*$/);
      expect(kit.languages).toContain(language);
      expect(query + hash).toBe(url.replace(/^[^?#]*/, ''));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
