import { createHash } from 'node:crypto';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CompiledSite, SiteModule } from '@vitrine/docs-content';
import { toSpecifier } from '../project/paths.js';
import type { Project } from '../project/project.js';
import { WANT_DEMOS_PATH } from '../project/site-data.js';
import { addDerived, STAND_INS_FILE } from './derived.js';
import type { Files } from './sync-folder.js';

const literal = JSON.stringify;
const LOAD_WITH_LIBRARY =
  'async (id) => Object.assign({}, ...(await Promise.all([loadOwn(id), import("./modules/library.js")])))';

/**
 * What an edited demo may import. Each package is one module for the whole site, however many demos
 * use it, and no demo depends on it: only a reader who edits downloads a package whole.
 */
function getScopesModule(modules: SiteModule[], project: Project, files: Files): string {
  const editable = modules.filter((module) => module.editable);
  function toLoader(name: string, file?: string): string {
    if (!file) return `import(${literal(name)})`;
    const key = createHash('sha256').update(name).digest('hex').slice(0, 16);
    const code = `export const load = () => import(${literal(name)});`;
    return `import(${addDerived(files, project, key, { file, code })}).then((from) => from.load())`;
  }
  const toLine = (name: string, loader: string) => `  [${literal(name)}, () => ${loader}],\n`;
  const linesOf = ({ imports, importers, bundled = {} }: SiteModule) => [
    ...imports.map((name) => toLine(name, toLoader(name, importers?.[name]))),
    ...Object.entries(bundled).map(([name, file]) =>
      toLine(name, `import(${literal(toSpecifier(join(project.generatedDir, 'modules'), file))})`),
    ),
  ];
  const packages = [...new Set(editable.flatMap(linesOf))].sort();
  const scopes = editable.map(
    (module) =>
      `  "${module.id}": ${literal(linesOf(module).map((line) => packages.indexOf(line)))},\n`,
  );
  return `const packages = [\n${packages.join('')}];
const scopes = {\n${scopes.join('')}};
const loadPackage = async (index) => [packages[index][0], await packages[index][1]()];
export const loadScope = async (id) => Object.fromEntries(await Promise.all(scopes[id].map(loadPackage)));
`;
}

const toLoaders = (ids: string[], getPath: (id: string) => string) =>
  `{\n${ids.map((id) => `  "${id}": () => import("${getPath(id)}"),\n`).join('')}}`;

/**
 * Every page has only the fixed list of shards, so its JavaScript does not grow with the site. A shard
 * names the demos whose ids start with its digit.
 */
function writeShards(ids: string[], files: Files): string {
  const shards = [...new Set(ids.map((id) => id.charAt(0)))];
  for (const shard of shards) {
    const own = ids.filter((id) => id.startsWith(shard));
    files.set(
      `modules/shard-${shard}.js`,
      `export default ${toLoaders(own, (id) => `./${id}.js`)};\n`,
    );
  }
  return (
    `const shards = ${toLoaders(shards, (shard) => `./modules/shard-${shard}.js`)};\n` +
    'const loadOwn = async (id) => (await shards[id[0]]()).default[id]();\n'
  );
}

/** In development the list grows as pages ask for their demos. A demo's error gets Next's overlay. */
function listLoaders(ids: string[], { generatedDir }: Project, url: string, pings: number): string {
  const asker = fileURLToPath(new URL('../workarounds/ask-for-demos.js', import.meta.url));
  return `import { createAsker } from ${literal(toSpecifier(generatedDir, asker))};
const ask = createAsker(${literal(url)}, ${pings});
const loaders = typeof window === "undefined" ? {} : ${toLoaders(ids, (id) => `./modules/${id}.js`)};
const loadOwn = (id) => loaders[id]?.().catch((error) => { reportError(error); throw error; }) ?? ask();
`;
}

/** The modules through which the browser loads demos. */
export function getRegistryFiles(project: Project, site: CompiledSite, pings = 0): Files {
  const { generatedDir, mode } = project;
  const { modules, library, clientConfig } = site;
  const files: Files = new Map();
  const fromModules = (file: string) => literal(toSpecifier(join(generatedDir, 'modules'), file));

  for (const { id, file, written, derived, frame, css } of modules) {
    const copy = `${id}.written${extname(file)}`;
    const text = written?.map((part) => (typeof part === 'string' ? part : fromModules(part.file)));
    if (text) files.set(`modules/${copy}`, text.join(''));
    const own = derived ? addDerived(files, project, id, derived) : fromModules(file);
    const from = text ? literal(`./${copy}`) : own;
    const around = frame
      ? `import preview from ${addDerived(files, project, 'preview', frame)};
import { createFrame } from ${fromModules(join(generatedDir, STAND_INS_FILE))};
export const Frame = createFrame(preview, JSON.parse(${literal(literal(frame.context))}));\n`
      : '';
    const style = css ? `export const css = ${literal(css)};\n` : '';
    files.set(`modules/${id}.js`, `export { default } from ${from};\n${around}${style}`);
  }

  const wantUrl = (site.sites[0]?.routes.basePath ?? '') + WANT_DEMOS_PATH;
  const ids = modules.map(({ id }) => id);
  files.set('modules/scopes.js', getScopesModule(modules, project, files));
  if (library.storybook.standIns) files.set(STAND_INS_FILE, library.storybook.standIns);

  if (library.css) {
    files.set('modules/library.js', `export const libraryCss = ${literal(library.css)};\n`);
  }

  files.set(
    'client.js',
    (clientConfig
      ? `export { default as clientConfig } from ${literal(toSpecifier(generatedDir, clientConfig))};\n`
      : 'export const clientConfig = {};\n') +
      (mode === 'build' ? writeShards(ids, files) : listLoaders(ids, project, wantUrl, pings)) +
      `export const loadModule = ${library.css ? LOAD_WITH_LIBRARY : 'loadOwn'};\n` +
      // The bundler drops the branch on the server, and so compiles the whole packages only once.
      'export const loadScope = typeof window === "undefined" ? async () => ({}) :\n' +
      '  async (id) => (await import("./modules/scopes.js")).loadScope(id);\n',
  );
  return files;
}
