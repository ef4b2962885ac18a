import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SiteModule } from '@vitrine/docs-content';
import { toSpecifier } from './paths.js';
import type { Project } from './project.js';
import type { Files } from './sync-folder.js';

const SHARDS = [...'0123456789abcdef'];
const literal = JSON.stringify;

export function findClientConfig(root: string): string | undefined {
  return ['tsx', 'ts', 'jsx', 'js']
    .map((extension) => join(root, `vitrine.client.${extension}`))
    .find(existsSync);
}

/**
 * The modules through which the browser loads demos. Every page has only the fixed list of shards, so
 * its JavaScript does not grow with the site; a shard names the demos whose ids start with its digit.
 */
export function getRegistryFiles(project: Project, modules: SiteModule[]): Files {
  const { root, generatedDir, mode } = project;
  const files: Files = new Map();
  const fromModules = (file: string) => literal(toSpecifier(join(generatedDir, 'modules'), file));

  for (const { id, file, css } of modules) {
    const style = css ? `export const css = ${literal(css)};\n` : '';
    files.set(`modules/${id}.js`, `export { default } from ${fromModules(file)};\n${style}`);
  }

  const idsOf = (shard: string) => modules.map(({ id }) => id).filter((id) => id.startsWith(shard));
  const shards = SHARDS.filter((shard) => mode === 'dev' || idsOf(shard).length > 0);
  for (const shard of shards) {
    const entries = idsOf(shard).map((id) => `  "${id}": () => import("./${id}.js"),\n`);
    files.set(`modules/shard-${shard}.js`, `export default {\n${entries.join('')}};\n`);
  }

  const clientConfig = findClientConfig(root);
  const entries = shards.map(
    (shard) => `  "${shard}": () => import("./modules/shard-${shard}.js"),\n`,
  );
  files.set(
    'client.js',
    (clientConfig
      ? `export { default as clientConfig } from ${literal(toSpecifier(generatedDir, clientConfig))};\n`
      : 'export const clientConfig = {};\n') +
      `const shards = {\n${entries.join('')}};\n` +
      'export const loadModule = async (id) => (await shards[id[0]]()).default[id]();\n',
  );
  return files;
}
