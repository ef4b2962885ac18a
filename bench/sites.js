import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathOf, urlOf } from './corpus/page.js';
import { writeCorpus } from './corpus/write-corpus.js';
import { installSite } from './install.js';
import { measureFolder } from './measure/folder.js';
import { measureProcess } from './measure/process.js';

export const VITRINE = ['node', 'node_modules/@vitrine/docs-cli/bin/vitrine.js'];
const NEXT = ['node', 'node_modules/next/dist/bin/next'];

/** `rebuilt` marks those whose build after an edit is measured too. */
export const SITES = {
  vitrine: { name: 'Vitrine', command: VITRINE, rebuilt: true },
  next: { name: 'Bare Next', command: NEXT, rebuilt: true },
  starlight: {
    name: 'Starlight',
    command: ['node_modules/.bin/astro'],
    content: 'src/content/docs',
  },
  fumadocs: { name: 'Fumadocs', command: NEXT },
};

/** Sites with content of their own, and no corpus. */
const FIXED_SITES = { empty: { command: NEXT }, starter: { command: VITRINE } };

/** The page that is measured and edited. It is prose at every size and demo count. */
export const PROSE_PAGE = 40;

/** All that any of the tools keeps from one build to the next. */
const KEPT = [
  'out',
  '.vitrine',
  '.next',
  '.source',
  '.astro',
  'node_modules/.astro',
  'node_modules/.vite',
  'node_modules/.cache',
];

/** Installs a site, and gives what the benchmarks do with it. */
export function openSite(id, work, env) {
  const { command, content = 'content' } = SITES[id] ?? FIXED_SITES[id];
  const root = installSite(id, work, env);
  const out = join(root, 'out');
  let edits = 0;

  /** Adds a paragraph to a page, and gives its text. */
  function edit(page) {
    const text = `This is edit number ${++edits}.`;
    appendFileSync(join(root, content, pathOf(page)), `\n${text}\n`);
    return text;
  }
  const build = (more) =>
    measureProcess([...command, 'build'], { cwd: root, env: { ...env, ...more } });

  return {
    root,
    command,
    out,
    edit,
    /** Leaves the site no output or cache, and gives it a corpus if there are counts. */
    reset(counts) {
      for (const path of KEPT) rmSync(join(root, path), { recursive: true, force: true });
      if (counts) writeCorpus(join(root, content), counts);
    },
    build: async (more) => ({ ...(await build(more)), ...measureFolder(out) }),
    async buildAfterEdit() {
      const text = edit(PROSE_PAGE);
      const result = await build();
      const html = readFileSync(join(out, urlOf(PROSE_PAGE), 'index.html'), 'utf8');
      if (!html.includes(text)) throw new Error(`The build of ${id} missed the edit.`);
      return result;
    },
  };
}
