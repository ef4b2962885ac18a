import { applyEdits, type Edit } from '@vitrine/docs-content/files';
import type { Root } from 'mdast';
import ts from 'typescript';
import { findScriptReferences } from '../code/references.js';
import { findStandIn } from '../code/stand-ins.js';
import { wayTo } from '../output.js';
import { isMarkdown } from '../source/resolver.js';
import {
  isGlobal,
  listDeclared,
  listFreeNames,
  parseScript,
  readBindings,
  writeImports,
  type Binding,
} from '../static/syntax.js';
import { endOf, startOf, type Draft } from './draft.js';
import { listNodes } from './parse.js';

/** What a page imports and exports. An import is carried once something that stays is seen to use it. */
export interface PageScope {
  /** The import or the site's component that a name stands for. */
  findBinding(name: string): Binding | undefined;
  isDeclared(name: string): boolean;
  valueOf(expression: string): unknown;
  /** Carries what some code needs, or else gives the reason why it cannot run. */
  need(code: string, offset: number): string | undefined;
  /** Rewrites the imports and exports. */
  finish(): void;
}

/** Exports by which a page talked to the old tool. */
const FOR_TOOL =
  /^export\s+(default\b|(const|(async )?function)\s+(getStatic\w+|getServerSideProps|generate\w+)\b)|^export[^=(]*\bfrom\s*['"]/;

export function openScope(draft: Draft, tree: Root): PageScope {
  const { source, carrier, globals } = draft.job;
  const blocks = listNodes(tree).flatMap((node) => {
    if (node.type !== 'mdxjsEsm') return [];
    const text = draft.text.slice(startOf(node), endOf(node));
    return { node, text, statements: [...parseScript(draft.file, text).statements] };
  });
  const statements = blocks.flatMap((block) =>
    block.statements.map((statement) => ({ statement, offset: startOf(block.node) })),
  );
  const imports = new Map(
    statements
      .flatMap(({ statement }) =>
        ts.isImportDeclaration(statement) ? readBindings(statement) : [],
      )
      .map((each) => [each.local, each]),
  );
  const findExport = (name: string) =>
    statements.find(
      ({ statement }) =>
        !ts.isImportDeclaration(statement) && listDeclared(statement).includes(name),
    );
  const carried = new Map<string, Binding>();
  const frontMatter = new Map(
    ['frontMatter', 'frontmatter', 'metadata']
      .filter((name) => !findExport(name))
      .map((name) => [name, draft.page.data]),
  );
  const parseCode = (code: string) => parseScript(draft.file, code);

  function findPartial({ specifier, imported }: Binding) {
    const found = source.resolver.resolve(specifier, draft.file);
    return found.kind === 'file' && isMarkdown(found.file) && imported === 'default'
      ? found.file
      : undefined;
  }

  /** Every import and site component that code comes to use, through the page's own exports too. */
  function trace(code: string): { names: string[]; texts: string[] } {
    const texts = new Set([code]);
    const names = new Set<string>();
    for (const text of texts) {
      for (const name of listFreeNames(parseCode(text))) {
        const own = findExport(name);
        if (own) texts.add(own.statement.getText());
        else names.add(name);
      }
    }
    return { names: [...names], texts: [...texts] };
  }

  function findObstacle(name: string): string | undefined {
    const binding = imports.get(name);
    if (binding)
      return findPartial(binding) ? undefined : carrier.findObstacle(binding, draft.file);
    const global = /^[A-Z]/.test(name) ? globals.find(name) : undefined;
    if (global) return carrier.findObstacle(global.binding, global.file);
    return isGlobal(name) || /^(props|React|require)$/.test(name)
      ? undefined
      : `nothing defines ${name}`;
  }

  function carry(name: string) {
    const binding = imports.get(name);
    const global = !binding && /^[A-Z]/.test(name) && globals.find(name);
    if (global) globals.use(global);
    if (!binding || carried.has(name)) return;
    const partial = findPartial(binding);
    const place = partial && draft.job.carryPartial(partial, draft.page);
    carried.set(
      name,
      place ? { ...binding, specifier: wayTo(draft.place, place) } : carrier.carry(binding, draft),
    );
  }

  const listLoads = (code: string) =>
    findScriptReferences(draft.file, code).map((each) => ({ ...each, imported: '*' }));

  function check(code: string) {
    const { names, texts } = trace(code);
    const loads = texts.flatMap(listLoads).map((each) => carrier.findObstacle(each, draft.file));
    const obstacle = [...names.map(findObstacle), ...loads].find(Boolean);
    if (!obstacle) names.forEach(carry);
    return obstacle;
  }

  const rewriteLoads = (code: string, offset: number): Edit[] =>
    listLoads(code).map((each) => ({
      start: offset + each.start,
      end: offset + each.end,
      text: carrier.carry(each, draft).specifier,
    }));

  function rewrite(statement: ts.Statement, offset: number): string {
    const text = statement.getText();
    const bindings = ts.isImportDeclaration(statement) ? readBindings(statement) : [];
    if (bindings.length > 0) {
      const kept = bindings.flatMap(({ local }) => carried.get(local) ?? []);
      return JSON.stringify(kept) === JSON.stringify(bindings) ? text : writeImports(kept);
    }
    const obstacle = FOR_TOOL.test(text) ? 'only the old tool reads it' : check(text);
    if (!obstacle) return applyEdits(text, rewriteLoads(text, 0));
    draft.note(
      offset + statement.getStart(),
      'code',
      `"${text.split(/\s*[=({\n]/)[0]}" is left out, as ${obstacle}.`,
    );
    return '';
  }

  return {
    findBinding: (name) =>
      imports.get(name) ?? (findExport(name) ? undefined : globals.find(name)?.binding),
    isDeclared(name) {
      const binding = imports.get(name);
      return binding
        ? !findStandIn(binding.specifier, binding.imported)
        : Boolean(findExport(name));
    },
    valueOf(expression) {
      const last = parseCode(
        `${blocks.map(({ text }) => text).join('\n')}\n;(${expression}\n)`,
      ).statements.at(-1);
      return last && ts.isExpressionStatement(last)
        ? source.reader.valueOf(last.expression, frontMatter)
        : undefined;
    },
    need(code, offset) {
      const obstacle = check(`(${code}\n)`);
      if (!obstacle) draft.edits.push(...rewriteLoads(code, offset));
      return obstacle;
    },
    finish() {
      // An export may be the only user of an import, so the imports come last.
      const ordered = statements.toSorted(
        (a, b) =>
          Number(ts.isImportDeclaration(a.statement)) - Number(ts.isImportDeclaration(b.statement)),
      );
      const texts = new Map(
        ordered.map(({ statement, offset }) => [statement, rewrite(statement, offset)]),
      );
      for (const { node, text, statements: own } of blocks) {
        const edits = own.map((each) => {
          const next = texts.get(each) ?? '';
          return {
            start: each.getStart(),
            end: each.end + Number(!next && text[each.end] === '\n'),
            text: next,
          };
        });
        const rest = applyEdits(text, edits).trim();
        const stays = /^(import|export)\s/m.exec(rest);
        const blank = stays ? 0 : (/^\n*/.exec(draft.text.slice(endOf(node)))?.[0].length ?? 0);
        draft.edits.push({
          start: startOf(node),
          end: endOf(node) + blank,
          text: stays ? rest.slice(stays.index) : '',
        });
      }
    },
  };
}
