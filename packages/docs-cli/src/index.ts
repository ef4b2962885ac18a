export {
  defineConfig,
  type ApiConfig,
  type BuiltInMessages,
  type KnownFinding,
  type NavEntry,
  type UserConfig,
} from '@vitrine/docs-content/config';
