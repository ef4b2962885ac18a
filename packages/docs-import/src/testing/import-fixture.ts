import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { compileSite, loadConfig } from '@vitrine/docs-content';
import { importSite } from '@vitrine/docs-import';
import { globSync } from 'tinyglobby';
import { onTestFinished } from 'vitest';

export type Files = Record<string, string | Uint8Array>;

export const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8"/></svg>';

const STARTER: Files = {
  'package.json': '{\n  "type": "module",\n  "dependencies": { "react": "^19.0.0" }\n}\n',
  'vitrine.config.ts':
    "export default {\n  title: 'Starter',\n  // Ours.\n  logo: '/starter.svg',\n};\n",
  'content/index.md': '# Starter\n',
  'content/guide.md': '# Guide\n\n{{"demo": "Demo.tsx"}}\n',
  'content/Demo.tsx': 'export default () => null;\n',
  'public/starter.svg': SVG,
};

export const lines = (...text: string[]): string => `${text.join('\n')}\n`;

export function writeFiles(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function readFiles(root: string): Record<string, string> {
  const files = globSync('**', { cwd: root, dot: true, ignore: ['.vitrine'] }).sort();
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(root, file), 'utf8')]));
}

/** A new site, beside a repository `old/` whose site is in `old/site/`. */
export function createFixture(files: Files) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'vitrine-')));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  const [root, starter, from] = ['new', 'starter', 'old/site'].map((name) => join(top, name));
  for (const folder of [root, starter]) writeFiles(folder, STARTER);
  writeFiles(from, { '../.git/HEAD': '', ...files });
  return {
    root,
    from,
    read: (file: string) => readFileSync(join(root, file), 'utf8'),
    list: () => Object.keys(readFiles(root)),
    config: () => loadConfig(root),
    compile: () => compileSite({ root }),
    async run(force = false) {
      const result = await importSite({ from, root, starter, force });
      const todos = result.notes
        .filter(({ level }) => level === 'todo')
        .map(
          ({ file, line, message }) => `${file.replace('../old/site/', '')}:${line}: ${message}`,
        );
      return { ...result, todos };
    },
  };
}

export async function importFiles(files: Files) {
  const fixture = createFixture(files);
  return { ...fixture, ...(await fixture.run()) };
}

/** A Docusaurus site whose docs are at its root. */
export const docusaurus = (files: Files): Files => ({
  'docusaurus.config.js':
    "export default { title: 'Kiln', presets: [['classic', { docs: { routeBasePath: '/' } }]] };",
  ...files,
});
