import { defineConfig } from 'vitest/config';
import { sourceAliases } from './source-aliases.ts';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    restoreMocks: true,
    unstubGlobals: true,
    unstubEnvs: true,
    // Only there to end a hang: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{packages/*/src,apps/site/tests}/**/*.test.ts', 'packages/*.test.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['{packages/*/src,apps/site/tests}/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['./scripts/vitest-dom-setup.js'],
        },
      },
    ],
  },
});
