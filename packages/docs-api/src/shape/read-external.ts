import ts from 'typescript';
import type { Reader } from './reader.js';
import { present, type ExternalShape, type Shape } from '../shape-model.js';

type Read = (type: ts.Type, reader: Reader) => Shape;

/** Past this many members, a peer's union is known by its name alone. */
const MAX_MEMBERS = 200;

/** A type that the language, React or a peer declares, unless it only reshapes one of the library's. */
export function readExternal(type: ts.Type, reader: Reader, read: Read): Shape | undefined {
  return readInterface(type, reader) ?? readAlias(type, reader, read);
}

function readInterface(type: ts.Type, reader: Reader): ExternalShape | undefined {
  const { checker, child, findExternal } = reader;
  const symbol = type.flags & ts.TypeFlags.Object ? type.getSymbol() : undefined;
  const isNominal = symbol && symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class);
  const from = isNominal ? findExternal(symbol.declarations?.[0]) : undefined;
  if (!symbol || !from) return undefined;

  const declared = checker.getDeclaredTypeOfSymbol(symbol) as ts.InterfaceType;
  const { target = type } = type as Partial<ts.TypeReference>;
  if (target !== declared)
    return { kind: 'external', name: `typeof ${symbol.name}`, package: from };
  const count = declared.typeParameters?.length ?? 0;
  const args = count > 0 ? checker.getTypeArguments(type as ts.TypeReference).slice(0, count) : [];
  const signatures = [...declared.getCallSignatures(), ...declared.getConstructSignatures()];
  return {
    kind: 'external',
    name: symbol.name,
    package: from,
    ...present({
      args: args.map(child),
      bases: [reader.part(symbol, (inner) => readLineage(declared, from, inner))],
      isCallable: signatures.length > 0,
    }),
  };
}

/** What all uses of an interface have in common, whatever their type arguments. */
function readLineage(declared: ts.InterfaceType, from: string, reader: Reader): ExternalShape {
  const { checker } = reader;
  const parents = checker.getBaseTypes(declared);
  const keys = checker
    .getPropertiesOfType(declared)
    .filter(({ name, flags }) => !(flags & ts.SymbolFlags.Optional) && !name.startsWith('__@'))
    .filter(({ name }) => !parents.some((parent) => parent.getProperty(name)))
    .map(({ name }) => name);
  const bases = parents.flatMap((parent) => {
    const symbol = parent.getSymbol();
    const base = symbol && checker.getDeclaredTypeOfSymbol(symbol);
    const home = reader.findExternal(symbol?.declarations?.[0]) ?? from;
    return symbol && base?.isClassOrInterface()
      ? reader.part(symbol, (inner) => readLineage(base, home, inner))
      : [];
  });
  const { name } = declared.symbol;
  return { kind: 'external', name, package: from, ...present({ bases, keys: keys.join(' ') }) };
}

function readAlias(type: ts.Type, reader: Reader, read: Read): ExternalShape | undefined {
  const { aliasSymbol, aliasTypeArguments } = type;
  const from = reader.findExternal(aliasSymbol?.declarations?.[0]);
  // The language's aliases, such as `Omit`, are only ways to write a type.
  if (!aliasSymbol || !from || from === 'typescript') return undefined;
  const isObject = !type.isUnion() && type.getCallSignatures().length === 0;
  const properties = isObject ? type.getProperties() : [];
  const isPeers = ({ declarations }: ts.Symbol) => declarations?.every(reader.findExternal) ?? true;
  const isHuge = isObject
    ? properties.length > MAX_MEMBERS && from !== '@types/react' && properties.every(isPeers)
    : type.isUnion() && type.types.length > MAX_MEMBERS;
  if (isObject && !isHuge) return undefined;
  return {
    kind: 'external',
    name: aliasSymbol.name,
    package: from,
    ...present({
      args: aliasTypeArguments?.map(reader.child),
      is: !isHuge && reader.part(keyOfBody(type), (inner) => read(type, inner)),
    }),
  };
}

const bodies = new WeakMap<ts.Type, object>();

function keyOfBody(type: ts.Type): object {
  const key = bodies.get(type) ?? {};
  bodies.set(type, key);
  return key;
}
