export { defineConfig, type NavEntry, type UserConfig } from '@vitrine/docs-content/config';
