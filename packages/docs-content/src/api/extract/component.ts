import ts from 'typescript';
import { listMembers } from '../print/bindings.js';
import type { Description, Section } from '../reference.js';
import { createClassNamer } from './class-names.js';
import type { PageContext } from './context.js';
import { findImplementation, readDestructured } from './defaults.js';
import { listSignatures } from './exports.js';
import { isFromReact, packageOf } from './packages.js';
import { listProperties, toRows, type Property } from './rows.js';
import { listVariants, type Variant } from './variants.js';

export function describeComponent(
  context: PageContext,
): Pick<Description, 'sections' | 'element' | 'ref'> {
  const { checker, page, isOwn } = context;
  const [{ symbol }] = page.exports;
  const variants = listSignatures(symbol, checker).flatMap(({ parameters: [props] }) =>
    props ? listVariants(checker.getTypeOfSymbol(props), checker) : [],
  );
  const all = listProperties(variants, context);
  const declared = all.filter(
    ({ name, declarations }) => name !== 'ref' && !isAttribute(declarations),
  );
  const own = declared.filter(({ declarations }) => !declarations[0] || declarations.some(isOwn));
  const [parameter] = findImplementation(symbol.valueDeclaration, checker)?.parameters ?? [];
  const defaults = parameter && readDestructured(parameter);

  const inherited = new Map<string, Property[]>();
  for (const property of declared.filter((each) => !own.includes(each))) {
    const origin =
      property.declarations.filter((node) => !isFromReact(node)).map(packageOf)[0] ?? '';
    inherited.set(origin, [...(inherited.get(origin) ?? []), property]);
  }

  const inside = (name: string): Variant[] =>
    (own.find((property) => property.name === name)?.symbols ?? []).flatMap((each) =>
      listVariants(checker.getTypeOfSymbol(each), checker),
    );
  return {
    element: findElement(all, 'onCopy', checker),
    ref: findElement(all, 'ref', checker),
    sections: [
      { kind: 'props', rows: toRows(own, variants, context, defaults) },
      ...[...inherited].map(([origin, properties]): Section => ({
        kind: 'inherited',
        origin: { package: origin, types: listOwners(properties) },
        rows: toRows(properties, variants, context, defaults),
      })),
      describeSlots(inside('slots'), context),
      describeClasses(inside('classes'), context),
    ],
  };
}

function isAttribute(declarations: ts.Node[]): boolean {
  return declarations.length > 0 && declarations.every(isFromReact);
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

/** The names of the types that declare some properties. */
function listOwners(properties: Property[]): string[] {
  const owners = properties
    .flatMap(({ declarations }) => declarations.filter((node) => !isFromReact(node)))
    .map((node) =>
      ts.findAncestor(
        node,
        (each) => ts.isInterfaceDeclaration(each) || ts.isTypeAliasDeclaration(each),
      ),
    );
  return [...new Set(owners.flatMap((owner) => owner?.name.text ?? []))];
}

/** The DOM interface that a prop's type is about: `HTMLDivElement` for `Ref<HTMLDivElement>`. */
function findElement(props: Property[], name: string, checker: ts.TypeChecker): string | undefined {
  const [symbol] = props.find((property) => property.name === name)?.symbols ?? [];
  const members = symbol ? listMembers(checker.getTypeOfSymbol(symbol)) : [];
  const texts = members.map((member) => checker.typeToString(member));
  return /\b(?:HTML|SVG)\w*Element\b/.exec(texts.join())?.[0];
}
