import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { NextConfig } from 'next';
import { DERIVED_FOLDER, DERIVED_QUERY, STAND_INS_FILE } from './generate/derived.js';
import { NEXT_OPTIONS_FILE, STYLESHEETS_FILE, type NextOptions } from './generate/next-options.js';
import { toSpecifier } from './project/paths.js';
import { getExportDir } from './project/project.js';
import { GENERATED_DIR_VARIABLE } from './project/site-data.js';
import { DRAFT_ID } from './workarounds/build-id.js';
import { HAS_JS_EXTENSION } from './workarounds/js-extensions.js';
import { REACT_ALIAS } from './workarounds/react-alias.js';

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
  const { bundlerRoot, generatedDir, mode, nextDir, root } = options.project;
  const generated = (file: string) => toSpecifier(nextDir, join(generatedDir, file));
  const scopedStyles = {
    loaders: [
      {
        loader: fileURLToPath(new URL('generate/stylesheet-loader.js', import.meta.url)),
        options: {
          manifest: join(generatedDir, STYLESHEETS_FILE),
          content: join(root, 'content', sep),
        },
      },
    ],
  };
  const isDerived = { query: new RegExp(`^\\${DERIVED_QUERY}`) };
  const derived = {
    condition: isDerived,
    loaders: [
      {
        loader: fileURLToPath(new URL('generate/derived-loader.js', import.meta.url)),
        options: { folder: join(generatedDir, DERIVED_FOLDER) },
      },
    ],
    as: '*.tsx',
  };
  const jsExtensions = {
    condition: {
      all: [
        { path: /\.tsx?$/ },
        { not: 'foreign' as const },
        { not: isDerived },
        { content: HAS_JS_EXTENSION },
      ],
    },
    loaders: [fileURLToPath(new URL('workarounds/js-extensions.js', import.meta.url))],
  };
  const loaders = Object.entries(options.loaders).map(([extension, list]) => [
    `*${extension}`,
    { loaders: list, as: '*.js' },
  ]);

  return {
    root: bundlerRoot,
    ...own,
    // An import that is not found then throws where it runs, and no longer fails every page.
    ...(mode === 'dev' && {
      ignoreIssue: [{ path: '**', title: /^Module not found/ }, ...(own.ignoreIssue ?? [])],
    }),
    resolveAlias: {
      ...Object.fromEntries(options.storybook.map((name) => [name, generated(STAND_INS_FILE)])),
      ...own.resolveAlias,
      ...REACT_ALIAS,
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
      '*': [derived, jsExtensions, ...[own.rules?.['*'] ?? []].flat()],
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
  const { project, basePath, env } = options;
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
    // Only then does Turbopack resolve `typeof window` in them, and update them in place.
    transpilePackages: [
      '@vitrine/docs-next',
      '@vitrine/docs-ui',
      ...(config.transpilePackages ?? []),
    ],
    env: { ...config.env, ...env },
    generateBuildId: () => DRAFT_ID,
    ...(building && {
      output: 'export',
      distDir: toSpecifier(project.nextDir, getExportDir(project)).slice('./'.length),
    }),
    turbopack: getTurbopackOptions(options, config.turbopack),
    experimental: {
      agentUpgrade: false,
      mcpServer: false,
      ...(building && { turbopackSourceMaps: false }),
      ...config.experimental,
    },
  };
}
