import { mapShape } from '../map-shape.js';
import type { Shape, ShapeMember } from '../shape-model.js';
import { FACETS, type ApiSnapshot, type SnapshotExport } from '../snapshot-model.js';

// A snapshot as lists in place of objects, which takes less than half the bytes. Any change to this
// file, or to what a shape means, is a new version of the format.

export interface Tables {
  /** `[name, kind, flags, props, value, type]`. */
  exports: unknown[][];
  /** `[name, type, flags, default]`, once for all the objects and functions that have it. */
  members: unknown[][];
  /** `[kind, …FIELDS]`, or `[value]` for a literal. Where one is named, it is its index, or a primitive's name. */
  types: unknown[];
}

const FIELDS: Partial<Record<Shape['kind'], string[]>> = {
  literal: ['value', 'member'],
  union: ['of', 'name'],
  intersection: ['of'],
  array: ['item', 'readonly'],
  tuple: ['items', 'readonly'],
  object: ['members', 'name', 'inherits', 'indexes', 'calls', 'constructs', 'open', 'isInstance'],
  function: ['parameters', 'result', 'name', 'typeParameters'],
  external: ['name', 'package', 'bases', 'args', 'is', 'keys', 'isCallable'],
  parameter: ['name', 'index', 'level', 'constraint'],
  computed: ['operator', 'operands', 'name', 'constraint'],
};
const MEMBER_LISTS = ['members', 'parameters', 'items'];
const FLAGS = {
  optional: 'o',
  readonly: 'r',
  abstract: 'a',
  hidden: 'h',
  deprecated: 'd',
  rest: 's',
  isCoded: 'c',
  isUnread: 'u',
};

function toRow(cells: unknown[]): unknown[] {
  const row = cells.map((cell) => cell ?? null);
  return row.slice(0, row.findLastIndex((cell) => cell !== null) + 1);
}

function fromRow(keys: string[], row: unknown[]): Record<string, unknown> {
  return Object.fromEntries(
    keys.flatMap((key, index) => (row[index] == null ? [] : [[key, row[index]]])),
  );
}

function packFlags(owner: object): string | undefined {
  return (
    Object.entries(FLAGS)
      .flatMap(([key, letter]) => (key in owner ? letter : []))
      .join('') || undefined
  );
}

function unpackFlags({ flags = '', ...owner }: Record<string, unknown>): object {
  const set = Object.entries(FLAGS).filter(([, letter]) => (flags as string).includes(letter));
  return { ...owner, ...Object.fromEntries(set.map(([key]) => [key, true])) };
}

/** `3-6 9` for 3, 4, 5, 6 and 9. */
function toRanges(ids: number[]): string {
  const follows = (index: number) => ids[index] === (ids[index - 1] ?? NaN) + 1;
  return ids
    .map((id, index) => (!follows(index) ? ` ${id}` : follows(index + 1) ? '' : `-${id}`))
    .join('')
    .trim();
}

function fromRanges(text: string): number[] {
  return (text.match(/\S+/g) ?? []).flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

export function pack(snapshot: ApiSnapshot): Tables {
  const members = new Map<string, number>();
  function toId(member: ShapeMember): number {
    const line = JSON.stringify(
      toRow([member.name, member.type, packFlags(member), member.default]),
    );
    return members.get(line) ?? members.set(line, members.size).size - 1;
  }
  function packShape(shape: Shape): unknown {
    if (shape.kind === 'ref') return shape.id;
    if (shape.kind === 'primitive') return shape.name;
    if (shape.kind === 'unread') return shape.kind;
    if (shape.kind === 'literal' && !shape.member) return [shape.value];
    const fields = mapShape(shape, packShape as never) as unknown as Record<string, ShapeMember[]>;
    const toCell = (key: string) =>
      MEMBER_LISTS.includes(key) ? toRanges(fields[key]?.map(toId) ?? []) : fields[key];
    return toRow([shape.kind, ...(FIELDS[shape.kind] ?? []).map(toCell)]);
  }
  const types = snapshot.types.map(packShape);
  const exports = snapshot.exports.map((each) =>
    toRow([
      each.name,
      each.kind,
      packFlags(each),
      ...FACETS.map((facet) => each[facet] && packShape(each[facet])),
    ]),
  );
  return {
    exports,
    members: [...members.keys()].map((line) => JSON.parse(line) as unknown[]),
    types,
  };
}

export function unpack(tables: Tables): ApiSnapshot {
  const members = tables.members.map((row) =>
    unpackFlags(fromRow(['name', 'type', 'flags', 'default'], row)),
  );
  function unpackShape(packed: unknown): Shape {
    if (typeof packed === 'number') return { kind: 'ref', id: packed };
    if (packed === 'unread') return { kind: packed };
    if (!Array.isArray(packed)) return { kind: 'primitive', name: packed } as Shape;
    if (packed.length === 1) return { kind: 'literal', value: packed[0] as string };
    const fields = fromRow(['kind', ...(FIELDS[packed[0] as Shape['kind']] ?? [])], packed);
    for (const key of MEMBER_LISTS.filter((each) => each in fields)) {
      fields[key] = fromRanges(fields[key] as string).map((id) => members[id]);
    }
    return mapShape(fields as Shape, unpackShape);
  }
  const exports = tables.exports.map((row) => {
    const fields = fromRow(['name', 'kind', 'flags', ...FACETS], row);
    for (const facet of FACETS.filter((each) => each in fields))
      fields[facet] = unpackShape(fields[facet]);
    return unpackFlags(fields) as SnapshotExport;
  });
  return { exports, types: tables.types.map(unpackShape) };
}
