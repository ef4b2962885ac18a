import type { Reference } from './reference.js';

type Kind = Exclude<Reference['kind'], 'namespace'> | 'related';

/** In the order in which they are listed, each with the id of its heading. */
const IDS: Record<Kind, string> = {
  component: 'components',
  hook: 'hooks',
  function: 'functions',
  class: 'classes',
  enum: 'enums',
  constant: 'constants',
  interface: 'interfaces',
  type: 'types',
  related: 'related-types',
};
const KINDS = Object.keys(IDS) as Kind[];

export interface KindGroup {
  id: string;
  /** A key of the dictionary. */
  title: string;
  members: Reference[];
}

/** Sorts exports into kinds. A namespace is of the foremost kind that `all` has on its page. */
export function groupByKind(references: Reference[], all: Reference[]): KindGroup[] {
  function kindOf({ kind, isRelated, path }: Reference): Kind {
    if (isRelated) return 'related';
    if (kind !== 'namespace') return kind;
    const held = all.filter((each) => each.path === path).map((each) => each.kind as Kind);
    return KINDS.find((each) => held.includes(each)) ?? 'constant';
  }
  const kinds = references.map(kindOf);
  return KINDS.map((kind) => ({
    id: IDS[kind],
    // `api.classes` is the title of CSS classes.
    title: kind === 'class' || kind === 'related' ? `api.${kind}List` : `api.${kind}s`,
    members: references.filter((_, index) => kinds[index] === kind),
  })).filter(({ members }) => members.length > 0);
}
