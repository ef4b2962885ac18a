import { existsSync } from 'node:fs';
import { join } from 'node:path';

export const hasConfig = (folder: string): boolean =>
  ['ts', 'mts', 'js', 'mjs'].some((type) => existsSync(join(folder, `vitrine.config.${type}`)));
