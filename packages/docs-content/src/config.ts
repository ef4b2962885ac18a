export type { NavEntry } from '@vitrine/docs-core';
export type { BuiltInMessages } from '@vitrine/docs-i18n/translator';
export type { ApiConfig, KnownFinding, UserConfig } from './base/config-types.js';
export { defineConfig } from './config/define-config.js';
