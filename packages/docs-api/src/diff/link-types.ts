import { mapShape } from '../map-shape.js';
import type { Shape } from '../shape-model.js';
import { FACETS, type ApiSnapshot, type SnapshotExport } from '../snapshot-model.js';

/** The exports by name, with each `ref` replaced by what it leads to. The result has cycles. */
export function linkTypes({ exports, types }: ApiSnapshot): Map<string, SnapshotExport> {
  const linked = types.map(() => ({}) as Shape);
  const link = (shape: Shape): Shape =>
    shape.kind === 'ref' ? (linked[shape.id] as Shape) : mapShape(shape, link);
  types.forEach((type, id) => Object.assign(linked[id] as Shape, mapShape(type, link)));
  return new Map(
    exports.map((each) => {
      const copy = { ...each };
      for (const facet of FACETS) if (each[facet]) copy[facet] = link(each[facet]);
      return [each.name, copy];
    }),
  );
}
