import ts from 'typescript';
import type { ApiExport, Section } from '../model.js';
import { listMembers } from '../program/bindings.js';
import type { PageContext } from '../program/context.js';
import { listSignatures } from '../program/exports.js';
import { isFromReact, packageOf } from '../program/packages.js';
import { listVariants, type Variant } from '../program/variants.js';
import { toSlug } from '../slug.js';
import { findImplementation, readDestructured } from './defaults.js';
import { listProperties, toRows, type Property } from './rows.js';

export function describeComponent(
  context: PageContext,
): Pick<ApiExport, 'sections' | 'element' | 'ref'> {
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
        origin: { package: origin, slug: toSlug(origin), types: listOwners(properties) },
        rows: toRows(properties, variants, context, defaults),
      })),
      ...context.adapters.flatMap((adapter) => adapter.describeComponent(inside, context)),
    ],
  };
}

function isAttribute(declarations: ts.Node[]): boolean {
  return declarations.length > 0 && declarations.every(isFromReact);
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
