import { posix } from 'node:path';
import ts from 'typescript';
import { hash } from '../../base/cache/hash.js';
import { parseCode } from '../../modules/syntax/top-level.js';
import { pathOfWritten } from '../../modules/written.js';
import type { Fence } from '../../pages/parsed-page.js';
import type { LoadedFile, LoadedPage } from '../../site/load-page.js';
import type { CheckedModule } from '../types/type-check.js';
import { explainError } from './explain-error.js';
import type { SharedNames } from './shared-names.js';

/** Code blocks that may import each other, by the paths that they are checked under. */
export interface SnippetGroup {
  /** Unique in the site. */
  name: string;
  snippets: Map<string, CheckedModule>;
  /** Whether they need a program of their own, as they add to types that no other page may see. */
  isApart: boolean;
}

type Block = Fence & Pick<CheckedModule, 'file' | 'name'> & { path: string };

const listCode = ({ parsed }: LoadedFile) =>
  JSON.stringify(parsed.fences.filter(({ extension }) => extension).map(({ code }) => code));

/** A translation that has the original's code is left out, or it would repeat each error. */
export function listSnippets(
  root: string,
  pages: LoadedPage[],
  shared: SharedNames,
): SnippetGroup[] {
  return pages
    .flatMap(({ files: [original, ...translations] }) => [
      original,
      ...translations.filter((each) => listCode(each) !== listCode(original)),
    ])
    .flatMap((file) => readPage(root, file, shared))
    .filter(({ snippets }) => snippets.size > 0);
}

function readPage(root: string, { file: page, parsed }: LoadedFile, shared: SharedNames) {
  const blocks = parsed.fences.flatMap(({ extension, file = page, ...fence }, index) => {
    if (!extension) return [];
    // Several pages may include one file.
    const name = `${hash(page).slice(0, 6)}-block-${index}.${extension}`;
    return { ...fence, file, name, path: pathOfWritten(root, { file, name, code: '' }) };
  });

  const together = blocks.filter(({ isIsolated }) => !isIsolated);
  return [
    { name: page, ...readGroup(together, page, shared) },
    ...blocks
      .filter(({ isIsolated }) => isIsolated)
      .map((block) => ({ name: block.name, ...readGroup([block], page, shared), isApart: true })),
  ];
}

function readGroup(blocks: Block[], page: string, shared: SharedNames) {
  const snippets = new Map<string, CheckedModule>();
  let isApart = false;
  for (const [index, { path, file, name, line, code, title = '' }] of blocks.entries()) {
    const syntax = parseCode(path, code);
    const declared = syntax.statements.filter(ts.isModuleDeclaration).map((each) => each.name);
    const packages = declared.filter(ts.isStringLiteral);
    isApart ||= packages.length > 0 || declared.some(({ text }) => text === 'global');
    // A package can only be added to once something imports it, as the reader's app does.
    const imports = packages.map((each) => `import ${each.getText()};`).join('');
    // Of several blocks with one title, the last one above counts, or else the first one below.
    const others = [...blocks.slice(0, index).reverse(), ...blocks.slice(index + 1)];
    snippets.set(path, {
      file,
      name,
      code: `${'\n'.repeat(line)}${code}\n;${imports}${shared.importsFor(syntax, page)}export {};`,
      explain: (found, kind) => explainError(found, kind, line + code.split('\n').length),
      findBlock(specifier) {
        const wanted = toModuleName(posix.join(posix.dirname(title), specifier));
        return others.find((each) => each.title && toModuleName(each.title) === wanted)?.path;
      },
    });
  }
  return { snippets, isApart };
}

const toModuleName = (path: string) => posix.normalize(path).replace(/(\/index)?\.[jt]sx?$/, '');
