export {
  defineConfig,
  type KnownFinding,
  type NavEntry,
  type UserConfig,
} from '@vitrine/docs-content/config';
