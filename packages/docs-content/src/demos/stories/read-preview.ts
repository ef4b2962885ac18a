import ts from 'typescript';
import { applyEdits } from '../../base/text-edits.js';
import { findDefaultExport } from '../../modules/syntax/default-export.js';
import { keepUsed } from '../../modules/syntax/keep-used.js';
import { listNamedExports, listSyntax, parseCode } from '../../modules/syntax/top-level.js';
import type { JsonObject } from './constants.js';
import { listPlainEdits, print } from './print.js';
import { readMerged } from './read-stories.js';
import { findField, spreadFields, type Evaluate, type Value } from './values.js';
import { toObject, type Arg } from './write-jsx.js';

/** What a project's `.storybook/preview` file gives to every story. */
export interface Preview extends Record<'args' | 'argTypes' | 'parameters', JsonObject> {
  value: Value;
  /** Whether a decorator of it may read the parameters. */
  readsParameters: boolean;
  /** A module that has its side effects, and by default exports what its decorators need. */
  code: string;
}

const FOR_DECORATORS = ['decorators', 'globalTypes', 'initialGlobals', 'globals'];

export function readPreview(syntax: ts.SourceFile, evaluate: Evaluate): Preview {
  const byDefault = findDefaultExport(syntax);
  const named = [...listNamedExports(syntax)].flatMap(([key, node]) =>
    'specifier' in node ? [] : { key, node },
  );
  const given = byDefault ? spreadFields(byDefault, evaluate) : [];
  const value: Value = { node: syntax, fields: [...given, ...named] };
  const decorators = findField(value, 'decorators');
  const readsParameters =
    !!decorators &&
    listSyntax(evaluate(decorators).node).some(
      (node) =>
        ts.isIdentifier(node) &&
        /\b(parameters|useParameter)\b/.test(evaluate(node).node.getText()),
    );

  const isOwn = ({ node }: { node: ts.Node }) => node.getSourceFile() === syntax;
  const members = FOR_DECORATORS.flatMap((key): Arg[] => {
    const node = findField(value, key);
    return node ? [{ key, code: print(node) }] : [];
  });
  const parameters = findField(value, 'parameters');
  if (parameters && readsParameters) {
    const fields = spreadFields(parameters, evaluate).filter(({ key }) => key !== 'docs');
    const code = fields.every((each) => each.key && isOwn(each))
      ? toObject(fields.map(({ key, node }) => ({ key, code: print(node) })))
      : print(parameters);
    members.push({ key: 'parameters', code });
  }
  // What it takes from another file is known only as a whole.
  const isPlain = given.every((each) => each.key && isOwn(each));
  const whole = byDefault && !isPlain && print(byDefault);
  const object = whole ? `((all) => all.input ?? all)(${whole})` : toObject(members);

  const head = `${applyEdits(syntax.text, listPlainEdits(syntax))}\n;\n`;
  const code = keepUsed(parseCode('preview.tsx', `${head}export default ${object};`), {
    isWanted: (statement) => statement.getStart() >= head.length,
  });
  const constant = (key: string) => readMerged([value], key, evaluate);
  return {
    value,
    readsParameters,
    code,
    args: constant('args'),
    argTypes: constant('argTypes'),
    parameters: constant('parameters'),
  };
}
