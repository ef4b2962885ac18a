import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { NextConfig } from 'next';
import { NEXT_OPTIONS_FILE, type NextOptions } from './generate/next-options.js';
import { toSpecifier } from './generate/paths.js';
import { getExportDir } from './output/export-dir.js';
import { GENERATED_DIR_VARIABLE } from './routes/site-data.js';

function readOptions(): NextOptions {
  const folder = process.env[GENERATED_DIR_VARIABLE];
  if (!folder) {
    throw new Error(
      'The content has not been compiled. Run `vitrine dev` or `vitrine build`, which start Next themselves. To add docs to an app that `next` runs, use mountDocs in place of withVitrine.',
    );
  }
  return JSON.parse(readFileSync(join(folder, NEXT_OPTIONS_FILE), 'utf8'));
}

function getTurbopackOptions(options: NextOptions, own: NextConfig['turbopack'] = {}) {
  const { bundlerRoot, generatedDir, nextDir } = options.project;
  const generated = (file: string) => toSpecifier(nextDir, join(generatedDir, file));
  const scoped = options.scopedStyles.map((path) =>
    toSpecifier(own.root ?? bundlerRoot, path)
      .slice('./'.length)
      .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'),
  );
  const scopedStyles = {
    condition: { path: new RegExp(`^(${scoped.join('|')})(/|$)`) },
    loaders: [
      {
        loader: fileURLToPath(new URL('generate/stylesheet-loader.js', import.meta.url)),
        options: { manifest: join(generatedDir, 'stylesheets.json') },
      },
    ],
  };
  const loaders = Object.entries(options.loaders).map(([extension, list]) => [
    `*${extension}`,
    { loaders: list, as: '*.js' },
  ]);

  return {
    root: bundlerRoot,
    ...own,
    resolveAlias: {
      ...own.resolveAlias,
      // Next's `renderToString` names this copy of React, which is not the one that components get on
      // the server. Their hooks would then miss every provider inside a demo.
      'next/dist/compiled/react': {
        browser: 'next/dist/compiled/react/index.js',
        default: 'next/dist/server/route-modules/app-page/vendored/ssr/react.js',
      },
      'vitrine-generated/content': generated('content.js'),
      'vitrine-generated/client': generated('client.js'),
      'vitrine-generated/ssr': {
        browser: generated('ssr.browser.js'),
        default: generated('ssr.js'),
      },
    },
    rules: {
      ...Object.fromEntries(loaders),
      ...own.rules,
      '*.css': [scopedStyles, ...[own.rules?.['*.css'] ?? []].flat()],
    },
  } satisfies NextConfig['turbopack'];
}

/**
 * A Next config for a Vitrine site, with any options of your own.
 * @example export default withVitrine({ reactCompiler: true });
 */
export function withVitrine(config: NextConfig = {}): NextConfig {
  const options = readOptions();
  const { project, basePath, env, buildId } = options;
  const building = project.mode === 'build';

  return {
    // A demo with a type error still runs; checking types is a step of its own.
    typescript: { ignoreBuildErrors: true },
    devIndicators: false,
    allowedDevOrigins: ['127.0.0.1'],
    // Otherwise `next dev` writes files into the site.
    agentRules: false,
    enablePrerenderSourceMaps: false,
    ...config,
    basePath,
    trailingSlash: true,
    env: { ...config.env, ...env },
    generateBuildId: () => buildId,
    ...(building && {
      output: 'export',
      distDir: toSpecifier(project.nextDir, getExportDir(project)).slice('./'.length),
    }),
    turbopack: getTurbopackOptions(options, config.turbopack),
    experimental: {
      agentUpgrade: false,
      mcpServer: false,
      ...(building
        ? { turbopackSourceMaps: false }
        : {
            turbopackLazyDynamicImports: options.compileLazily,
            turbopackLazyDynamicImportsSSR: options.compileLazily,
          }),
      ...config.experimental,
    },
  };
}
