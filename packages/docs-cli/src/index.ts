export {
  defineConfig,
  type ApiConfig,
  type KnownFinding,
  type NavEntry,
  type UserConfig,
} from '@vitrine/docs-content/config';
