import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import type { Alias } from 'vite';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
const paths: Record<string, [string]> = config.compilerOptions.paths;

/** The `paths` of tsconfig.json for Vite, whose own support skips the files that tsconfig excludes. */
export const sourceAliases: Alias[] = Object.entries(paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace('*', '(.+)')}$`),
  replacement: fromRoot(target).replace('*', '$1'),
}));
