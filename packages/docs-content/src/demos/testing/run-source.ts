import { createRequire } from 'node:module';
import { posix } from 'node:path';
import type { DemoSource } from '@vitrine/docs-core';
import { compileSite } from '@vitrine/docs-content';
import ts from 'typescript';
import type { SiteFiles } from '../../testing/temp-site.js';
import { createDemoSite, findBlocks, readAsset } from './compile-demo.js';

const require = createRequire(import.meta.url);

/** Runs the first of some files, and gives its exports. They can import each other, and React. */
export function runFiles(files: { path: string; code: string }[]) {
  const loaded = new Map();
  function load({ path, code }) {
    if (loaded.has(path)) return loaded.get(path);
    const exports = {};
    loaded.set(path, exports);
    const compilerOptions = {
      module: ts.ModuleKind.CommonJS,
      jsx: ts.JsxEmit.ReactJSX,
      target: ts.ScriptTarget.ES2022,
    };
    const { outputText } = ts.transpileModule(code, { fileName: path, compilerOptions });
    new Function('require', 'exports', outputText)((specifier: string) => {
      if (/^react(\/|$)/.test(specifier)) return require(specifier);
      const wanted = posix.join(posix.dirname(path), specifier);
      const file = files.find((each) => each.path.replace(/(\/index)?\.\w+$/, '') === wanted);
      if (!file) throw new Error(`${path} imports "${specifier}", which the source lacks.`);
      return load(file);
    }, exports);
    return exports;
  }
  return load(files[0]);
}

export const toHtml = (Component: unknown): string =>
  require('react-dom/server').renderToStaticMarkup(require('react').createElement(Component));

/** Compiles a site, and gives what a reader gets of each demo, by its name. */
export async function compileSources(files: SiteFiles) {
  const root = createDemoSite(files);
  const site = await compileSite({ root });
  const blocks = findBlocks(site.pages).filter((block) => block.type === 'demo');
  const demos = await Promise.all(
    blocks.map(async (block) => {
      const [variant] = block.variants;
      const { files: all } = JSON.parse(
        String(await readAsset(site, variant.sourceUrl)),
      ) as DemoSource;
      const shown = all.TS ?? all.JS;
      return {
        block,
        files: shown,
        code: shown[0].code,
        tabs: shown.filter(({ hidden }) => !hidden).map(({ path }) => path),
        module: site.modules.find(({ id }) => id === variant.moduleId),
        /** What it renders, in each language. */
        render: () => [
          ...new Set(Object.values(all).map((each) => toHtml(runFiles(each).default))),
        ],
      };
    }),
  );
  return { root, site, demos: Object.fromEntries(demos.map((demo) => [demo.block.name, demo])) };
}
