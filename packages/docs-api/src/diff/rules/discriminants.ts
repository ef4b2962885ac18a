import type { Shape, ShapeMember } from '../../shape-model.js';
import { printShape } from '../print-shape.js';
import { isPrimitive } from './scalars.js';

/** The few values that a property can have, as code. Nothing, when it can have any others. */
function listValues({ type, optional }: ShapeMember): string[] | undefined {
  const members = type.kind === 'union' ? type.of : [type];
  const isFew = (each: Shape) =>
    each.kind === 'literal' || isPrimitive(each, 'boolean', 'null', 'undefined', 'never');
  if (!members.every(isFew)) return undefined;
  const values = members.flatMap((each) => {
    if (isPrimitive(each, 'boolean')) return ['true', 'false'];
    return isPrimitive(each, 'never')
      ? []
      : each.kind === 'literal' && each.member
        ? each.member
        : printShape(each);
  });
  return optional ? [...values, 'undefined'] : values;
}

const known = new WeakMap<Shape, Map<string, string[]>>();

function listTags(shape: Shape): Map<string, string[]> {
  let tags = known.get(shape);
  if (!tags) {
    tags = new Map();
    for (const member of shape.kind === 'object' ? shape.members : []) {
      const values = listValues(member);
      if (values) tags.set(member.name, values);
    }
    known.set(shape, tags);
  }
  return tags;
}

/** The properties in which two objects can never agree, as `mode: 'single'` and `mode: 'range'`. */
export function listConflicts(a: Shape, b: Shape): string[] {
  const others = listTags(b);
  return [...listTags(a)].flatMap(([name, values]) =>
    others.get(name)?.every((value) => !values.includes(value)) ? name : [],
  );
}

/** What selects a form of a union, as code. */
export function describeForm(form: Shape, all: Shape[]): string | undefined {
  const names = new Set(all.flatMap((other) => (other === form ? [] : listConflicts(form, other))));
  const conditions = [...names].flatMap((name) => {
    const values = listTags(form).get(name) ?? [];
    const given = values.filter((value) => value !== 'undefined');
    return given.length > 0 ? `${name}: ${given.join(' | ')}` : [];
  });
  return conditions.slice(0, 2).join(', ') || undefined;
}

/** Whether `{ a: 1 | 2 }` may fit `{ a: 1 } | { a: 2 }`, though it fits neither alone. */
export function isSplitAmong(source: Shape, targets: Shape[]): boolean {
  return [...listTags(source)].some(([name, values]) => {
    const offered = targets.map((target) => listTags(target).get(name) ?? []);
    const covers = (list: string[]) => values.every((value) => list.includes(value));
    return covers(offered.flat()) && !offered.some(covers);
  });
}
