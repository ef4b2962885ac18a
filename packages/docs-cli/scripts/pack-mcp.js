// Writes dist/mcp.tgz: `vitrine mcp` as an npm package of one script, which each built site publishes.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { createTar } from 'nanotar';

const { version, engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const { outputFiles, metafile } = await build({
  entryPoints: ['src/entries/mcp-package.ts'],
  bundle: true,
  minify: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  define: { VITRINE_VERSION: JSON.stringify(version) },
  banner: { js: '#!/usr/bin/env node' },
  metafile: true,
  write: false,
});

const bundled = Object.keys(metafile.inputs).flatMap(
  (file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const licences = [...new Set(bundled)].sort().map((folder) => {
  const { name } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
});
const manifest = { name: 'vitrine-mcp', version, private: true, engines, bin: 'server.mjs' };
const files = {
  'package.json': JSON.stringify(manifest),
  'server.mjs': outputFiles[0].text,
  LICENSE: [readFileSync('LICENSE', 'utf8'), ...licences].join('\n---\n\n'),
};
const tar = createTar(
  Object.entries(files).map(([name, data]) => ({ name: `package/${name}`, data })),
  // With a fixed time, the same code gives the same bytes.
  { attrs: { mtime: 0, mode: '644' } },
);
writeFileSync('dist/mcp.tgz', gzipSync(tar, { level: 9 }));
