import { defineConfig } from 'tsup';

/** Shared by every package. One output per source file, or `'use client'` would be lost. */
export default defineConfig({
  entry: [
    'src/**/*.{ts,tsx}',
    '!src/**/*.{test,stories}.*',
    '!src/**/*.d.ts',
    '!src/**/testing/**',
  ],
  format: 'esm',
  target: 'es2022',
  bundle: false,
  splitting: false,
  clean: true,
  silent: true,
});
