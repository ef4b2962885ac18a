import { describe, expect, it } from 'vitest';
import { compileDemo, COMPONENT, config, failureOf, installed } from '../testing/compile-demo.js';

const SITE = {
  'package.json': '{ "dependencies": { "@acme/kit": "latest", "react": "catalog:" } }',
  ...installed('@acme/kit', '2.3.4', {
    peerDependencies: { engine: '*', dates: '*' },
    peerDependenciesMeta: { dates: { optional: true } },
  }),
  'node_modules/@acme/kit/Adapter.js': '',
  ...installed('engine', '5.0.1', { peerDependencies: { core: 'workspace:*', '@acme/kit': '*' } }),
  ...installed('core', '0.1.0'),
  ...installed('dates', '4.1.0'),
  'content/Basic.tsx': `import '@acme/kit/Adapter';\n${COMPONENT}`,
};

describe("an export's dependencies", () => {
  it('are the installed versions of the imports, their required peers and their types', async () => {
    const { source } = await compileDemo({
      ...SITE,
      ...installed('@types/react', '19.0.7'),
      ...installed('@types/geo', '7.0.0'),
      ...installed('@types/acme__kit', '2.0.0'),
      ...installed('old', '1.0.0', { name: 'dates' }),
      'content/Basic.tsx': `import '@acme/kit/Adapter';\nimport 'old';\nimport type { Point } from 'geo';\n${COMPONENT}`,
    });

    expect(source.dependencies).toEqual({
      '@acme/kit': '2.3.4',
      core: '0.1.0',
      engine: '5.0.1',
      old: 'npm:dates@1.0.0',
      react: '19.1.0',
      'react-dom': '19.1.0',
    });
    expect(source.typeDependencies).toEqual({
      '@types/acme__kit': '2.0.0',
      '@types/geo': '7.0.0',
      '@types/react': '19.0.7',
    });
    expect(source.tailwind).toBeUndefined();
    expect(source.unmetPeers).toBeUndefined();
  });

  it.each([
    ['^18.0.0', '4.1.0', { '@acme/kit': ['react'] }],
    ['>=18', '^4.1.0-0', { '@acme/kit': ['dates'] }],
    ['>=18', '4.0.0-0', undefined],
  ])(
    'name the unmet peers of a library for React %s, with dates %s',
    async (react, dates, unmet) => {
      const { source } = await compileDemo({
        ...SITE,
        ...installed('@acme/kit', '2.3.4', {
          peerDependencies: { react, dates: '^4.0.0-0', unused: '^1' },
          peerDependenciesMeta: { dates: { optional: true }, unused: { optional: true } },
        }),
        ...config(`demos: { dependencies: () => ({ dates: '${dates}' }) }`),
      });

      expect(source.unmetPeers).toEqual(unmet);
    },
  );

  it('include what the site adds for an import', async () => {
    const hook = `(name) => name === '@acme/kit/Adapter' ? { dates: true, zones: '^2' } : undefined`;
    const { source } = await compileDemo({
      ...SITE,
      ...config(`demos: { dependencies: ${hook} }`),
    });

    expect(source.dependencies).toMatchObject({ dates: '4.1.0', zones: '^2' });
  });

  it.each([
    [
      `() => { throw new Error('Unknown adapter'); }`,
      'threw for "@acme/kit/Adapter". Unknown adapter.',
      "Correct the import, or handle it in demos.dependencies in the site's config.",
    ],
    [
      '() => ({ zones: true })',
      'adds "zones" for "@acme/kit/Adapter", but it is not installed.',
      'Install "zones" in the site, or return a version in place of true.',
    ],
    [
      `() => ({ zones: 'latest' })`,
      'adds "zones" for "@acme/kit/Adapter" at "latest", which is not a fixed, published version.',
      'Return a version such as "2.30.0" or "^2", or true for the installed one.',
    ],
    [
      `() => ['zones']`,
      'did not return versions by name for "@acme/kit/Adapter".',
      'Return an object such as { dayjs: true }, or undefined.',
    ],
  ])('stop the build for the hook %s', async (hook, cause, hint) => {
    expect(await failureOf({ ...SITE, ...config(`demos: { dependencies: ${hook} }`) })).toBe(
      `content/index.md:3: The demo "Basic" cannot be built: demos.dependencies ${cause}\n  Hint: ${hint}`,
    );
  });
});
