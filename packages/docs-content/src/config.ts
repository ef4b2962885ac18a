export type { NavEntry } from '@vitrine/docs-core';
export type { BuiltInMessages } from '@vitrine/docs-i18n/translator';
export type { ApiConfig } from './api/config.js';
export type { KnownFinding } from './checks/config.js';
export { defineConfig } from './config/define-config.js';
export type { UserConfig } from './config/user-config.js';
