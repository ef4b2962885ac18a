import type ts from 'typescript';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import { lineAt } from '../../base/files/read-text.js';
import { pathFrom } from '../../base/files/site-path.js';
import { hasStandIn, listStorybookImports } from '../../modules/storybook/stand-ins.js';
import { readConstant } from './constants.js';
import type { Preview } from './read-preview.js';
import { findField, spreadFields, type Evaluate, type Value } from './values.js';

const NOT_RUN: Record<string, string> = {
  loaders: 'Give the data as args, or load it in "render".',
  beforeEach: 'Do that work in a decorator.',
};

function warn(root: string, node: ts.Node, message: string, hint: string): Diagnostic {
  const { fileName, text } = node.getSourceFile();
  // The line of a property's name, where its value starts on the next.
  const start = 'name' in node.parent && 'initializer' in node.parent ? node.parent : node;
  const line = lineAt(text, start.getStart());
  return {
    code: 'story',
    severity: 'warning',
    file: pathFrom(root, fileName),
    line,
    message,
    hint,
  };
}

/** What a story, its meta or a preview file asks for that only Storybook does. */
export function findUnsupported(
  root: string,
  layers: Value[],
  evaluate: Evaluate,
  preview?: Preview,
): Diagnostic[] {
  const fieldsOf = (layer: Value, key: string) => {
    const node = findField(layer, key);
    return node ? spreadFields(node, evaluate) : [];
  };
  const isCode = ({ node }: { node: ts.Node }) => readConstant(node, evaluate) === undefined;
  const warnings: Diagnostic[] = [];
  const add = (node: ts.Node, message: string, hint: string) =>
    warnings.push(warn(root, node, message, hint));

  for (const layer of [...(preview ? [preview.value] : []), ...layers]) {
    for (const [key, hint] of Object.entries(NOT_RUN)) {
      const node = findField(layer, key);
      if (node) add(node, `"${key}" does not run here, so a story shows without it.`, hint);
    }
    for (const field of fieldsOf(layer, 'parameters')) {
      const { key, node } = field;
      if (key === 'msw') {
        add(
          node,
          'The handlers of "msw" do not run here, so requests go to the network.',
          'Give the data as args.',
        );
      } else if (
        preview?.readsParameters &&
        layer !== preview.value &&
        key !== 'docs' &&
        isCode(field)
      ) {
        add(
          node,
          `The preview file's decorators get only the constant parts of the parameter "${key ?? node.getText()}".`,
          'If one of them needs it, add that decorator to the story or its meta.',
        );
      }
    }
  }
  if (preview) {
    const render = findField(preview.value, 'render');
    if (render)
      add(
        render,
        'The "render" of a preview file is not used.',
        'Move it to the meta of the stories.',
      );
    for (const { node } of fieldsOf(preview.value, 'args').filter(isCode))
      add(
        node,
        'An arg of a preview file is used only if it is constant.',
        'Move it to the meta of the stories.',
      );
  }
  return warnings;
}

/** The imports of some code that do nothing here. `written` is the file that the code was taken from. */
export function findIdleImports(
  root: string,
  code: ts.SourceFile,
  written: ts.SourceFile,
): Diagnostic[] {
  const places = listStorybookImports(written);
  return listStorybookImports(code).flatMap(({ name, isType }) => {
    const place = places.find((each) => each.name === name);
    if (
      !place ||
      isType ||
      (hasStandIn({ name, isType }) && (name !== 'default' || /^chromatic/.test(place.specifier)))
    )
      return [];
    return warn(
      root,
      place.node,
      `${name === 'default' ? 'The default export' : `"${name}"`} of "${place.specifier}" needs Storybook, and does nothing here.`,
      'If the story depends on it, do its work in a decorator.',
    );
  });
}
