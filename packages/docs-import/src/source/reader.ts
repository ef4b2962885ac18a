import { dirname } from 'node:path';
import ts from 'typescript';
import type { Project } from './project.js';
import { isScript, type Resolver } from './resolver.js';
import { getMember, GLOBALS } from '../static/builtins.js';
import { bind, evaluate, type Host, type Locals } from '../static/evaluate.js';
import { findAll, listDeclared, nameOf, parseScript, readBindings } from '../static/syntax.js';
import { FileValue, Foreign, toFields, type Fields } from '../static/values.js';

const MAX_DEPTH = 150;
const MAX_STEPS = 500_000;
const NONE: Locals = new Map();

/** Reads values out of the project's scripts. */
export interface Reader {
  parse(file: string): ts.SourceFile;
  valueOf(node: ts.Node | undefined, locals?: Locals): unknown;
  /** The default export, or `module.exports`. For JSON or YAML, the data. */
  readDefault(file: string): unknown;
  readExport(file: string, name: string): unknown;
  /** The first argument of each call whose callee, as written, matches. */
  findCalls(file: string, callee: RegExp): Fields[];
  /** The value of each property of that name, however deep. */
  findProperties(file: string, name: string): unknown[];
  /** The props of the first such element. */
  findProps(file: string, tag: RegExp): Fields;
}

export function createReader(project: Project, resolver: Resolver): Reader {
  const sources = new Map<string, ts.SourceFile>();
  let depth = 0;
  let steps = 0;

  function parse(file: string) {
    const source = sources.get(file) ?? parseScript(file, project.read(file) ?? '');
    sources.set(file, source);
    return source;
  }

  const valueOf = (node: ts.Node | undefined, locals = NONE) => evaluate(node, host, locals);

  function readImport(specifier: string, name: string, from: ts.Node): unknown {
    const found = resolver.resolve(specifier, from.getSourceFile().fileName);
    if (found.kind === 'text') return project.read(found.file);
    if (found.kind !== 'file') return new Foreign(specifier, name);
    if (found.file.endsWith('.json')) {
      const data = project.readData(found.file);
      return name === '*' || name === 'default' ? data : getMember(data, name);
    }
    if (!isScript(found.file)) return new FileValue(found.file);
    if (name !== '*') return readExport(found.file, name);
    const names = parse(found.file).statements.flatMap(listDeclared);
    return (
      readDefault(found.file) ??
      Object.fromEntries(names.map((each) => [each, readExport(found.file, each)]))
    );
  }

  function lookUp(name: string, from: ts.Node, locals: Locals): unknown {
    if (locals.has(name)) return locals.get(name);
    for (let scope: ts.Node | undefined = from; scope; scope = scope.parent) {
      if (!ts.isBlock(scope) && !ts.isSourceFile(scope)) continue;
      const statement = scope.statements.find((each) => listDeclared(each).includes(name));
      if (!statement) continue;
      const inner = ts.isSourceFile(scope) ? NONE : locals;
      if (ts.isImportDeclaration(statement)) {
        const binding = readBindings(statement).find(({ local }) => local === name);
        return binding && readImport(binding.specifier, binding.imported, statement);
      }
      if (!ts.isVariableStatement(statement)) return valueOf(statement, inner);
      const own = statement.declarationList.declarations.find((each) =>
        new Map(bind(each.name, undefined)).has(name),
      );
      return own && new Map(bind(own.name, valueOf(own.initializer, inner))).get(name);
    }
    return name === '__dirname' ? dirname(from.getSourceFile().fileName) : getMember(GLOBALS, name);
  }

  function readDefault(file: string): unknown {
    if (!isScript(file)) return project.readData(file);
    for (const statement of parse(file).statements) {
      if (ts.isExportAssignment(statement)) return valueOf(statement.expression);
      if (ts.isFunctionDeclaration(statement) && /^export\s+default/.test(statement.getText()))
        return valueOf(statement);
      const { expression } = statement as Partial<ts.ExpressionStatement>;
      if (
        expression &&
        ts.isBinaryExpression(expression) &&
        expression.left.getText() === 'module.exports'
      ) {
        return valueOf(expression.right);
      }
    }
    return undefined;
  }

  const readExport = (file: string, name: string) =>
    host.step(() =>
      name === 'default'
        ? readDefault(file)
        : (lookUp(name, parse(file), NONE) ?? getMember(readDefault(file), name)),
    );

  const host: Host = {
    folder: project.folder,
    calls: new Map(),
    lookUp,
    load: (specifier, from) => readImport(specifier, '*', from),
    step(work) {
      steps = depth === 0 ? 0 : steps + 1;
      if (depth > MAX_DEPTH || steps > MAX_STEPS) return undefined;
      depth += 1;
      try {
        return work();
      } finally {
        depth -= 1;
      }
    },
  };

  return {
    parse,
    valueOf,
    readDefault,
    readExport,
    findCalls: (file, callee) =>
      findAll(parse(file), ts.isCallExpression)
        .filter(({ expression }) => callee.test(expression.getText()))
        .map((call) => toFields(valueOf(call.arguments[0]))),
    findProperties: (file, name) =>
      findAll(parse(file), ts.isObjectLiteralExpression)
        .filter(({ properties }) => properties.some((each) => nameOf(each) === name))
        .map((object) => toFields(valueOf(object))[name]),
    findProps: (file, tag) =>
      toFields(
        valueOf(
          findAll(parse(file), ts.isJsxOpeningLikeElement).find(({ tagName }) =>
            tag.test(tagName.getText()),
          )?.attributes,
        ),
      ),
  };
}
