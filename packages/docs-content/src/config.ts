export type { NavEntry } from '@vitrine/docs-core';
export { defineConfig } from './config/define-config.js';
export type { UserConfig } from './config/user-config.js';
