import type { RootContent } from 'mdast';
import { toText } from '../extract/comment.js';
import { listProperties, toRows, type Property } from '../extract/rows.js';
import type { Section } from '../model.js';
import type { Adapter, PageContext } from '../program/context.js';
import type { ApiProgram } from '../program/program.js';
import { listVariants, type Variant } from '../program/variants.js';

/** The states that Material UI names alike on every component. */
const GLOBAL_STATES =
  /^(active|checked|completed|disabled|error|expanded|focused|focusVisible|open|readOnly|required|selected)$/;

/**
 * Types say only `string` of a class. A library that names its classes with Material UI's
 * `generateUtilityClasses` has their prefix in the code beside the type, which is read and not run.
 */
function createClassNamer(
  classes: Property[],
  program: ApiProgram,
): (key: string) => string | undefined {
  const prefixes = new Map<string, string | undefined>();
  return (key) => {
    const declaration = classes.find(({ name }) => name === key)?.declarations[0];
    const file = declaration?.getSourceFile().fileName.replace(/\.d\.([cm]?)ts$/, '.$1js');
    if (file === undefined) return undefined;
    if (!prefixes.has(file)) {
      const calls = program
        .read(file)
        ?.matchAll(/generateUtilityClass(?:es)?[\w.)]*\(\s*['"]([\w-]+)['"]/g);
      const [prefix, ...others] = new Set([...(calls ?? [])].map(([, name]) => name));
      prefixes.set(file, others.length === 0 ? prefix : undefined);
    }
    const prefix = prefixes.get(file);
    return prefix && `${GLOBAL_STATES.test(key) ? 'Mui' : prefix}-${key}`;
  };
}

/** A slot's type names the props that it gets. Spelling those out would bury the list. */
function describeSlots(variants: Variant[], context: PageContext): Section {
  const rows = toRows(listProperties(variants, context), variants, context);
  return { kind: 'slots', rows: rows.map((row) => ({ ...row, definitions: undefined })) };
}

/** The keys of the `classes` prop or, without one, of a type named `ButtonClasses`. */
function describeClasses(ofProp: Variant[], context: PageContext): Section {
  const { checker, page } = context;
  const named = page.modules[0].exports.get(`${page.name}Classes`)?.symbol;
  const variants =
    ofProp.length === 0 && named
      ? listVariants(checker.getDeclaredTypeOfSymbol(named), checker)
      : ofProp;
  const properties = listProperties(variants, context);
  const nameClass = createClassNamer(properties, context.program);
  const rows = toRows(properties, variants, context).map(({ name, description, deprecated }) => ({
    name,
    type: [],
    description,
    deprecated,
    className: nameClass(name),
  }));
  return { kind: 'classes', rows };
}

const isLabel = (node: RootContent | undefined) =>
  node !== undefined && /^\w+:$/.test(toText(node));

function isLinkList(node: RootContent | undefined): boolean {
  return (
    node?.type === 'list' &&
    node.children.every(
      ({ children: [item] }) =>
        item?.type === 'paragraph' &&
        item.children.some(({ type }) => type === 'link') &&
        item.children.every(
          (child) => child.type === 'link' || toText(child).trim() === 'inherits',
        ),
    )
  );
}

/** Material UI, and the libraries that are written as it is. */
export const materialUi: Adapter = {
  describeComponent: (inside, context) => [
    describeSlots(inside('slots'), context),
    describeClasses(inside('classes'), context),
  ],
  // A label over a list of bare links, such as "Demos:", is for editors: a page lists its own guides.
  trimComment: (blocks) =>
    blocks.filter(
      (node, index) =>
        !(isLabel(node) && isLinkList(blocks[index + 1])) &&
        !(isLinkList(node) && isLabel(blocks[index - 1])),
    ),
};
