import { mapShape } from '../map-shape.js';
import type { Shape } from '../shape-model.js';
import { FACETS, type ApiSnapshot } from '../snapshot-model.js';

type Graph = Pick<ApiSnapshot, 'exports' | 'types'>;

function createCounter(): (key: string) => number {
  const numbers = new Map<string, number>();
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}

/**
 * Keeps one of each set of equal types, and numbers them in the order of the exports. The result
 * no longer depends on the order in which the library declares things.
 */
export function mergeTypes({ exports, types }: Graph): Graph {
  const follow = (shape: Shape): Shape => {
    const target = shape.kind === 'ref' ? types[shape.id] : undefined;
    // A primitive is no longer than a `ref` to it.
    return target?.kind === 'ref' || target?.kind === 'primitive' ? follow(target) : shape;
  };
  const toKey = (part: Shape): string => {
    const shape = follow(part);
    return shape.kind === 'ref' ? (outlines[shape.id] ?? '') : JSON.stringify(shape);
  };
  const outlines = types.map((type) => JSON.stringify(mapShape(type, () => ({ kind: 'unread' }))));
  const nodes = types.map((type) =>
    type.kind === 'union' ? { ...type, of: sortBy(type.of, toKey) } : type,
  );

  const toLabel = createCounter();
  const edges = nodes.map((): number[] => []);
  const labels = nodes.map((node, id) => {
    const outline = mapShape(node, (part) => {
      const shape = follow(part);
      if (shape.kind === 'ref') edges[id]?.push(shape.id);
      return shape.kind === 'ref' ? { kind: 'ref', id: 0 } : shape;
    });
    return toLabel(JSON.stringify(outline));
  });
  const classes = refine(labels, edges);

  const merged: Shape[] = [];
  const ids = new Map<number | undefined, number>();
  function renumber(part: Shape): Shape {
    const shape = follow(part);
    if (shape.kind !== 'ref') return shape;
    const id = ids.get(classes[shape.id]) ?? merged.push(nodes[shape.id] as Shape) - 1;
    ids.set(classes[shape.id], id);
    return { kind: 'ref', id };
  }
  const renumbered = exports.map((each) => {
    const copy = { ...each };
    for (const facet of FACETS) if (each[facet]) copy[facet] = renumber(each[facet]);
    return copy;
  });
  // The list grows as its entries are renumbered.
  for (const [id, type] of merged.entries()) merged[id] = mapShape(type, renumber);
  return { exports: renumbered, types: merged };
}

/** Splits the nodes that share a label until those of one class lead to the same classes. */
function refine(labels: number[], edges: number[][]): number[] {
  const toClass = createCounter();
  const classes = labels.map((label, id) =>
    toClass(`${label}:${edges[id]?.map((next) => labels[next]).join()}`),
  );
  return new Set(classes).size === new Set(labels).size ? classes : refine(classes, edges);
}

function sortBy<Item>(items: Item[], toKey: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, key: toKey(item) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ item }) => item);
}
