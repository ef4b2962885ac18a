import { findFences, type ManualPage } from './read-manual.js';

/** One module that an example shows, with whatever the manual leaves unsaid around it. */
export interface Example {
  file: string;
  /** The line of `file` that the first line of `source` stands for. */
  line: number;
  /** Modules that a page names are in one folder, and so can import each other. */
  path: string;
  source: string;
  /** The packages that its page tells the reader to install. */
  installed: string[];
}

const FILE_NAME = /^\/\/ (\S+\.[jt]sx?)$/m;
/** Keys with no object around them, after any comments. */
const CONFIG_KEYS = /^(\/\/.*\n)*\w+: /;
const IMPORT = "import { defineConfig } from '@vitrine/docs-cli';";

/** What is added shares the first line, so that the others keep their numbers. */
function complete(code: string): string {
  if (CONFIG_KEYS.test(code)) {
    return `${IMPORT} export default defineConfig({ ${/^title:/m.test(code) ? '' : "title: 'Acme',"} ${code}\n});`;
  }
  const needsImport = code.includes('defineConfig(') && !/import .*defineConfig/.test(code);
  return `${needsImport ? IMPORT : ''}${code}\nexport {};`;
}

function findInstalled(page: ManualPage): string[] {
  return findFences([page], 'bash', 'sh')
    .flatMap(({ code }) => [...code.matchAll(/^(?:npm install|pnpm add) (.+)/gm)])
    .flatMap(([, names]) => names.split(' '));
}

/** A comment that is only a file's name starts a new module within a fence. */
export function findExamples(pages: ManualPage[]): Example[] {
  const taken = new Set<string>();
  return findFences(pages, 'ts', 'tsx').flatMap(({ file, line, language, code }) => {
    const installed = findInstalled(pages.find((page) => page.file === file));
    let next = line;
    return code.split(/^(?=\/\/ \S+\.[jt]sx?$)/m).map((part) => {
      const start = next;
      next += part.split('\n').length - 1;
      const named = `${file}/${FILE_NAME.exec(part)?.[1]}`;
      const path =
        FILE_NAME.test(part) && !taken.has(named) ? named : `${file}/${start}.${language}`;
      taken.add(path);
      return { file, line: start, path, source: complete(part), installed };
    });
  });
}
