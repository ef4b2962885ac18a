import ts from 'typescript';
import { parseConfig } from '../../config/parse-config.js';
import type { Example } from './examples.js';

/** Runs an example, in which every import but `defineConfig` is a function that does nothing. */
function readConfig(source: string): object {
  let config: object;
  const modules = new Proxy(
    { __esModule: true, defineConfig: (value: object) => (config = value) },
    { get: (known, name) => known[name] ?? (() => {}) },
  );
  const script = ts.transpile(source, {
    module: ts.ModuleKind.CommonJS,
    target: ts.ScriptTarget.ES2023,
  });
  new Function('require', 'exports', script)(() => modules, {});
  return config;
}

/** What the schema refuses in the examples' configs, which is more than their type can. */
export function checkConfigs(examples: Example[]): string[] {
  return examples
    .filter(({ source }) => /defineConfig.*'@vitrine\/docs-/.test(source))
    .flatMap(({ file, line, source }) =>
      parseConfig(readConfig(source)).problems.map(({ message }) => `${file}:${line}: ${message}`),
    );
}
