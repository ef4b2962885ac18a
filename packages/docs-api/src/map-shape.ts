import type { Shape } from './shape-model.js';

/** A copy of a shape with each of its direct parts replaced. */
export function mapShape(shape: Shape, map: (part: Shape) => Shape): Shape {
  const copy: Record<string, unknown> = { ...shape };
  for (const [key, value] of Object.entries(copy)) {
    if (PARTS.has(key)) copy[key] = map(value as Shape);
    else if (LISTS.has(key)) copy[key] = (value as Shape[]).map((part) => map(part));
    else if (HOLDERS.has(key)) copy[key] = (value as Shape[]).map((each) => mapHolder(each, map));
  }
  return copy as Shape;
}

const PARTS = new Set(['item', 'result', 'is', 'constraint']);
const LISTS = new Set(['of', 'args', 'bases', 'operands', 'calls', 'constructs', 'open']);
/** Lists of members, index signatures and the like, which hold shapes under `HELD`. */
const HOLDERS = new Set([
  'members',
  'parameters',
  'typeParameters',
  'items',
  'indexes',
  'inherits',
]);
const HELD = ['type', 'key', 'value', 'from', 'fallback'];

function mapHolder(holder: object, map: (part: Shape) => Shape): object {
  const copy: Record<string, unknown> = { ...holder };
  for (const key of HELD) if (key in copy) copy[key] = map(copy[key] as Shape);
  return copy;
}
