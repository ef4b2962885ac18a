import ts from 'typescript';
import type { ApiProgram } from '../program/program.js';
import { present, type Shape } from '../shape-model.js';
import { readTypeParameters } from '../shape/read-generic.js';
import { readObject } from '../shape/read-object.js';
import { readShape } from '../shape/read-shape.js';
import type { Reader } from '../shape/reader.js';
import type { SnapshotExport } from '../snapshot-model.js';
import { addDefault, addDefaults, type CodeDefaults } from './defaults.js';
import type { PublicName } from './public-names.js';
import { readProps } from './read-props.js';

const { Class, Enum, Interface, TypeAlias } = ts.SymbolFlags;
/** What React and its tools read of a component, and its users do not. */
const REACT_STATICS = ['displayName', 'propTypes', 'defaultProps', 'contextType', 'muiName'];

export function readExport(
  name: PublicName,
  program: ApiProgram,
  defaults: CodeDefaults,
  reader: Reader,
): Pick<SnapshotExport, 'props' | 'value' | 'type' | 'abstract'> {
  const { kind, exported } = name;
  const lazily = (read: (inner: Reader) => Shape): Shape => reader.part({}, read);
  // An enum is told by its value, and a class component by its props.
  const meanings =
    Interface | TypeAlias | (kind === 'component' ? 0 : Class) | (kind === 'type' ? Enum : 0);
  const isType = Boolean(exported.symbol.flags & meanings);
  const node = exported.symbol.declarations?.find(ts.isClassLike);
  return present({
    abstract: Boolean(node && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract),
    props: kind === 'component' && lazily((inner) => readProps(name, program, defaults, inner)),
    value: kind !== 'type' && lazily((inner) => readValue(name, defaults, inner)),
    type: isType && lazily((inner) => readType(exported.symbol, inner)),
  });
}

function readValue(name: PublicName, defaults: CodeDefaults, reader: Reader): Shape {
  const { checker, findExternal } = reader;
  const type = checker.getTypeOfSymbol(name.exported.symbol);
  const isOwn = (each: ts.Symbol) => !name.parts.includes(each.name);
  if (name.kind === 'component') {
    const isStatic = (each: ts.Symbol) =>
      isOwn(each) && !REACT_STATICS.includes(each.name) && !findExternal(each.declarations?.[0]);
    const shape = type.getProperties().some(isStatic)
      ? readObject(type, reader, isStatic)
      : undefined;
    return { kind: 'object', members: shape?.kind === 'object' ? shape.members : [] };
  }
  const shape = name.parts.length > 0 ? readObject(type, reader, isOwn) : readShape(type, reader);
  if (shape.kind !== 'function') return shape;
  const parameters = shape.parameters.map((parameter, index) => {
    const { value, fields } = defaults.ofParameter(name, index);
    const symbol = type.getCallSignatures()[0]?.parameters[index];
    const given = symbol && checker.getTypeOfSymbol(symbol);
    const object = parameter.optional ? given?.getNonNullableType() : given;
    if (!fields || !object || object.isUnion() || parameter.rest)
      return addDefault(parameter, value);
    const withDefaults = reader.part({}, (inner) => addDefaults(readShape(object, inner), fields));
    return addDefault({ ...parameter, type: withDefaults }, value);
  });
  return { ...shape, parameters };
}

function readType(symbol: ts.Symbol, reader: Reader): Shape {
  const { checker } = reader;
  const nodes = (symbol.declarations ?? []).filter((node) => !ts.isFunctionLike(node));
  const written = nodes
    .map((node) => (node as ts.TypeAliasDeclaration).typeParameters)
    .find(Boolean);
  const typeParameters = readTypeParameters(
    written?.map((each) => checker.getTypeAtLocation(each)),
    reader,
  );
  const result = reader.child(checker.getDeclaredTypeOfSymbol(symbol));
  return { kind: 'function', ...present({ typeParameters }), parameters: [], result };
}
