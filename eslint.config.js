import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { oneWayImports } from './scripts/lint/one-way-imports.js';

const NEXT = { regex: '^next(/|$)', message: 'Only docs-next imports Next.' };
const NODE = { regex: '^node:', message: 'This package runs in the browser.' };
const REACT = { regex: '^react(-dom)?(/|$)', message: 'This package has no React.' };
const BEYOND_CORE = {
  regex: '^@vitrine/(?!docs-core(/|$))',
  message: 'The MCP server has to start at once, and each site publishes a copy.',
};

/** For each package: the packages of ours that it may import, and what else it may not. */
const LAYERS = {
  theme: { uses: [], bans: [NEXT, NODE] },
  i18n: { uses: [], bans: [NEXT, NODE] },
  settings: { uses: [], bans: [NEXT, NODE] },
  analytics: { uses: [], bans: [NEXT, NODE] },
  ads: { uses: [], bans: [NEXT, NODE] },
  core: { uses: [], bans: [NEXT, NODE, REACT] },
  api: { uses: ['core'], bans: [NEXT, REACT] },
  content: { uses: ['core', 'i18n', 'api'], bans: [NEXT, REACT] },
  import: { uses: ['core', 'api', 'content'], bans: [NEXT, REACT] },
  ui: { uses: ['core', 'theme', 'i18n', 'settings', 'analytics', 'ads'], bans: [NEXT, NODE] },
  receiver: { uses: [], bans: [NEXT, REACT] },
  next: { uses: ['core', 'content', 'theme', 'settings', 'ui'], bans: [] },
  cli: {
    uses: ['core', 'api', 'content', 'theme', 'analytics', 'ui', 'receiver', 'next', 'import'],
    bans: [NEXT],
  },
};

/** The folders of docs-content, from the top. None imports from a level above its own. */
const CONTENT_LEVELS = [
  ['checks', 'outputs'],
  ['site'],
  ['config'],
  ['pages', 'demos', 'playgrounds', 'reference', 'theme', 'library'],
  ['modules', 'styles'],
  ['base'],
];

const TESTS = ['**/*.test.*', '**/testing/**', 'e2e/**'];

const layerRules = Object.entries(LAYERS).map(([name, { uses, bans }]) => ({
  files: [`packages/docs-${name}/src/**`],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...bans,
          {
            regex: `^@vitrine/(?!docs-(${[name, ...uses].join('|')})(/|$))`,
            message: `Of our packages, docs-${name} may import: ${uses.join(', ') || 'none'}.`,
          },
          { regex: '^(\\.\\./)+docs-', message: 'Import another package by its name.' },
        ],
      },
    ],
  },
}));

export default defineConfig(
  globalIgnores([
    '**/{dist,out,.next,.turbo,.vitrine,.tmp,storybook-static,test-results}/',
    '**/next-env.d.ts',
  ]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    plugins: { 'react-hooks': reactHooks },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['packages/*/src/**', 'apps/site/**/*.{ts,tsx}'],
    // Demos are written as a reader would write them in an app.
    ignores: [...TESTS, 'apps/site/content/**'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  layerRules,
  {
    files: ['packages/docs-cli/src/mcp/**', 'packages/docs-cli/src/commands/mcp.ts'],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [NEXT, BEYOND_CORE] }] },
  },
  {
    files: ['packages/*/src/**'],
    ignores: [...TESTS, '**/*.stories.*'],
    plugins: { vitrine: { rules: { 'one-way-imports': oneWayImports } } },
    rules: { 'vitrine/one-way-imports': 'error' },
  },
  {
    files: ['packages/docs-content/src/**'],
    ignores: TESTS,
    rules: { 'vitrine/one-way-imports': ['error', CONTENT_LEVELS] },
  },
);
