import { posix } from 'node:path';
import { BuildError } from '@vitrine/docs-content';
import { compile } from '../compile.js';
import type { Fence } from './read-manual.js';

const MODULE = /\{\{"(?:demo|component)": "([^"]+)"/g;
const PLAYGROUND = /\{\{"playground": "(?:(\w+)"(?:, "demo": "([^"]+)")?|([^"#]+)#(\w+))/g;
const HERO_DEMO = /^ +demo: (\S+)$/gm;
const INCLUDED = /\{\{"include": "([^"]+)"(?:, "region": "([^"]+)")?/g;
const DOCUMENTED = /^(?:components|hooks): (.+)$/gm;

const PROPS = `{ open?: boolean; variant?: 'a' | 'b'; size?: 'a' | 'b'; value?: number; children?: string }`;

/** Compiles each fence as a page of one site, which has the files and exports that they name. */
export async function checkMarkdown(fences: Fence[]): Promise<string[]> {
  const files: Record<string, string> = {};
  const names = new Set(['Button']);
  fences.forEach(({ code }, index) => {
    files[`content/${index}/index.md`] = code;
    for (const [, path] of [...code.matchAll(MODULE), ...code.matchAll(HERO_DEMO)]) {
      const [file, name = 'Demo'] = path.split('#');
      const head = file.includes('.stories.')
        ? 'export default {};\nexport'
        : path === file
          ? 'export default'
          : 'export';
      files[posix.join(`content/${index}`, file)] = `${head} function ${name}() { return null; }`;
    }
    for (const [, name = 'Button', demo, stories, story] of code.matchAll(PLAYGROUND)) {
      names.add(name);
      const head = `import { ${name} } from '../../library';\nexport default`;
      if (demo) files[posix.join(`content/${index}`, demo)] = `${head} () => <${name} />;`;
      if (stories) {
        files[posix.join(`content/${index}`, stories)] =
          `${head} { component: ${name} };\nexport const ${story} = {};`;
      }
    }
    for (const [, path, region] of code.matchAll(INCLUDED)) {
      files[posix.join(`content/${index}`, path)] = region
        ? `// #region ${region}\n// #endregion`
        : '';
    }
    for (const [, path] of code.matchAll(/icon="(\.[^"]+)"/g)) {
      files[posix.join(`content/${index}`, path)] = '<svg/>';
    }
    for (const [, list] of code.matchAll(DOCUMENTED)) {
      for (const name of list.match(/\w+/g)) names.add(name);
    }
  });
  files['library.ts'] = [...names]
    .map((name) => `export function ${name}(props: ${PROPS}) { return null; }`)
    .join('\n');

  const api = [{ path: '/api', from: './library.ts', importFrom: 'acme' }];
  const diagnostics = await compile(files, { api }).then(
    ({ warnings }) => warnings,
    (error) => (error instanceof BuildError ? error.diagnostics : Promise.reject(error)),
  );
  return diagnostics.map(({ file, line = 1, message }) => {
    const fence = fences[Number(file.split('/')[1])];
    return `${fence ? `${fence.file}:${fence.line + line - 1}` : file}: ${message}`;
  });
}
