import type { UserConfig } from '../base/config-types.js';

/** Gives an editor the types of `vitrine.config.ts`. The config is checked when it is loaded. */
export function defineConfig(config: UserConfig): UserConfig {
  return config;
}
