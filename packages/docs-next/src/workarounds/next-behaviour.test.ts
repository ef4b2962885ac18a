import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';

const require = createRequire(import.meta.url);
const ROUTER = 'client/components/router-reducer/fetch-server-response.js';

// When one fails after an upgrade of Next, read that code: the workaround may be broken, or needless.
it.each([
  [
    'react-alias.ts',
    'compiled/react-dom/cjs/react-dom-server-legacy.node.production.js',
    'require("next/dist/compiled/react")',
  ],
  [
    'react-alias.ts',
    'server/route-modules/app-page/vendored/ssr/react.js',
    ".vendored['react-ssr'].React",
  ],
  ['ask-for-demos.ts', 'server/dev/hot-reloader-turbopack.js', 'subscription setup are not atomic'],
  ['build-id.ts', 'server/app-render/use-flight-response.js', 'self.__next_f.push('],
  ['build-worker.ts', 'bin/next', 'program.parse(process.argv)'],
  ['build-log.ts', 'build/index.js', 'Generating static pages'],
  ['build-log.ts', 'build/print-build-errors.js', 'Turbopack build failed with'],
  ['build-log.ts', 'export/worker.js', 'Error occurred prerendering'],
  ['build-log.ts', 'server/config.js', 'Failed to load ${configFileName}'],
  ['js-extensions.ts', 'lib/turbopack-warning.js', "'experimental.extensionAlias'"],
  ['kept-files.ts', 'build/lockfile.js', /Unable to acquire the lock.*is already running/s],
  ['not-found-pages.ts', 'shared/lib/entry-constants.js', "'/_not-found'"],
  ['prefetch.ts', ROUTER, "url.pathname += 'index.txt'"],
  ['prefetch.ts', ROUTER, /let fetchUrl = new URL\(url\)|const fetchUrl = new URL\(url\)/],
  ['prefetch.ts', 'client/components/segment-cache/cache.js', "segmentPath = '/_tree'"],
  [
    'prefetch-files.ts',
    'shared/lib/segment-cache/segment-value-encoding.js',
    "`__next${segmentPath.replace(/\\//g, '.')}.txt`",
  ],
  ['navigate.ts', ROUTER, 'doMpaNavigation(res.url)'],
  [
    'navigate.ts',
    'client/normalize-trailing-slash.js',
    /charCodeAt\(0\) !== 47.*\/\\\.\[\^\/\]\+\\\/\?\$\/\.test\(pathname\)/s,
  ],
  [
    'use-hash-history.ts',
    'client/components/app-router.js',
    /function handlePopState\(state\) \{\s+if \(!state\) \{[^}]*return;/,
  ],
])('%s still has its cause in next/dist/%s', (_workaround, file, code) => {
  expect(readFileSync(require.resolve(`next/dist/${file}`), 'utf8')).toMatch(code);
});
