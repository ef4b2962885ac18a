import type ts from 'typescript';
import type { Adapter, PageContext } from '../context.js';
import { listProperties, toTable } from '../extract/properties.js';
import type { Section } from '../model.js';
import { listMembers } from '../program/bindings.js';
import { isBuiltIn } from '../program/packages.js';
import { listVariants } from '../program/variants.js';

/** The states that Material UI names alike on every component. */
const GLOBAL_STATES =
  /^(active|checked|completed|disabled|error|expanded|focused|focusVisible|open|readOnly|required|selected)$/;
const GENERATOR = /generateUtilityClass(?:es)?[\w.)]*\(\s*['"]([\w-]+)['"](?:,\s*\[([^\]]*)\])?/g;

/**
 * Types say only `string` of a class. A library that names its classes with Material UI's
 * `generateUtilityClasses` has their prefix in the code beside the type, which is read and not run.
 */
function findClassName(key: string, code: string, isDeclaredThere: boolean): string | undefined {
  const calls = [...code.matchAll(GENERATOR)];
  if (calls.length === 0) return undefined;
  const written = [...code.matchAll(/(\w+): ['"](\w+-[\w-]+)['"]/g)].find(
    ([, name]) => name === key,
  );
  if (written) return written[2];
  const listing = calls.find(([, , keys]) => keys?.split(/['"]/).includes(key));
  const [only, other] = new Set(calls.map(([, prefix]) => prefix));
  const prefix = listing?.[1] ?? (isDeclaredThere && !other ? only : undefined);
  return prefix && `${GLOBAL_STATES.test(key) ? 'Mui' : prefix}-${key}`;
}

function describeSlots(types: ts.Type[], context: PageContext): Section {
  const variants = types.flatMap((type) => listVariants(type, context.checker));
  return {
    kind: 'slots',
    rows: toTable(listProperties(variants, context), variants, context).rows,
  };
}

/** The keys of the `classes` prop or, without one, of a type named `ButtonClasses`. */
function describeClasses(ofProp: ts.Type[], context: PageContext): Section {
  const { checker, page, program } = context;
  const named = page.modules[0]?.exports.get(`${page.name}Classes`)?.symbol;
  const given = ofProp
    .flatMap(listMembers)
    .filter((type) => listVariants(type, checker).length > 0);
  const types = given.length === 0 && named ? [checker.getDeclaredTypeOfSymbol(named)] : given;
  const variants = types.flatMap((type) => listVariants(type, checker));
  const properties = listProperties(variants, context);

  const scripts = new Map<ts.SourceFile, string>();
  function readBeside(node: ts.Node | undefined): string {
    if (!node || isBuiltIn(node)) return '';
    const file = node.getSourceFile();
    const code =
      scripts.get(file) ?? program.read(file.fileName.replace(/\.d\.([cm]?)ts$/, '.$1js')) ?? '';
    scripts.set(file, code);
    return code;
  }
  // The keys may be declared by a type that several components extend, each with its own prefix.
  const [whole] = types.map(
    (type) => (type.aliasTypeArguments?.[0] ?? type).getSymbol()?.declarations?.[0],
  );
  const rows = toTable(properties, variants, context).rows.map(
    ({ name, description, deprecated }) => {
      const declaration = properties.find((each) => each.name === name)?.declarations[0];
      const className =
        findClassName(name, readBeside(declaration), true) ??
        findClassName(name, readBeside(whole), false);
      return { name, type: [], description, deprecated, className };
    },
  );
  return { kind: 'classes', rows };
}

/** A label over a list of bare links, such as "Demos:", is for editors: a page lists its own guides. */
const LINK_LIST = /^\w+:\n+(?:[-*] (?:inherits )?\[[^\]\n]*\]\([^)\n]*\) *(?:\n+|$))+(?![-*] )/gm;

/** Material UI, and the libraries that are written as it is. */
export const materialUi: Adapter = {
  describeComponent: (inside, context) => [
    describeSlots(inside('slots'), context),
    describeClasses(inside('classes'), context),
  ],
  trimComment: (markdown) => markdown.replace(LINK_LIST, '').trim(),
};
