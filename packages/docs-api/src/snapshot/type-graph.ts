import ts from 'typescript';
import { UNREAD, type Shape } from '../shape-model.js';
import { readShape } from '../shape/read-shape.js';
import type { Reader } from '../shape/reader.js';

/** A generic type that holds ever new forms of itself is read this many times on one path. */
const MAX_REPEATS = 2;
const MAX_DEPTH = 60;
export const MAX_TYPES = 300_000;

interface Visit {
  read(reader: Reader): Shape;
  /** The same for every form of one generic type. */
  identity?: object;
  parent?: Visit;
  depth: number;
}

export interface TypeGraph {
  reader: Reader;
  /** Reads all that has been asked for, and all that it refers to, nearest first. */
  finish(): { types: Shape[]; isWhole: boolean };
}

/** Reads each type once. Its parts are `ref`s, so a recursive type ends. */
export function createTypeGraph(base: Pick<Reader, 'checker' | 'findExternal'>): TypeGraph {
  const visits: Visit[] = [];
  const [ofTypes, ofParts] = [new Map<object, Shape>(), new Map<object, Shape>()];
  /** `Box<Box<Box<T>>>` repeats a type and still ends, as each is an argument of the one before. */
  const written = new Set<ts.Type>();
  let current: Visit | undefined;
  let isWhole = true;

  function add(known: Map<object, Shape>, key: object, read: Visit['read'], identity?: object) {
    const depth = (current?.depth ?? 0) + 1;
    if (depth > MAX_DEPTH) return UNREAD;
    if (visits.length >= MAX_TYPES) {
      isWhole = false;
      return UNREAD;
    }
    const ref: Shape = { kind: 'ref', id: visits.length };
    visits.push({ read, identity, parent: current, depth });
    known.set(key, ref);
    return ref;
  }

  function identify(type: ts.Type): object | undefined {
    const own = [type.aliasSymbol, type.getSymbol()].find(
      (symbol) => symbol?.declarations?.[0] && !base.findExternal(symbol.declarations[0]),
    );
    if (own) return type.flags & ts.TypeFlags.TypeParameter ? undefined : own;
    // The result of `Omit` and its kin goes by what it was made from.
    const first = type.aliasSymbol ? type.getProperties()[0]?.declarations?.[0] : undefined;
    return base.findExternal(first) ? undefined : first;
  }

  function child(type: ts.Type): Shape {
    const known = ofTypes.get(type);
    if (known) return known;
    const identity = identify(type);
    let repeats = 0;
    for (let visit = current; visit && identity; visit = visit.parent) {
      if (visit.identity === identity) repeats += 1;
    }
    if (repeats >= MAX_REPEATS && !written.has(type)) return UNREAD;
    for (const argument of listArguments(type)) written.add(argument);
    return add(ofTypes, type, (reader) => readShape(type, reader), identity);
  }

  const reader: Reader = {
    ...base,
    child,
    part: (key, read) => ofParts.get(key) ?? add(ofParts, key, read),
  };
  return {
    reader,
    finish() {
      const types: Shape[] = [];
      for (current of visits) types.push(current.read(reader));
      return { types, isWhole };
    },
  };
}

function listArguments(type: ts.Type): readonly ts.Type[] {
  return type.aliasTypeArguments ?? (type as ts.TypeReference).typeArguments ?? [];
}
