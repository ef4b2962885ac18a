import type { ApiChange, ChangeDetail } from '@vitrine/docs-api/changes';
import type { Translate } from '@vitrine/docs-i18n/translator';

/** Text with code in it, which the page and its twin each write in their own way. */
export type Line = (string | { code: string })[];

/** A row can lead to a type that was rewritten. Names that are removed are always listed, for search. */
const MAX_LINES = 6;
const MAX_ADDED = 8;
/** In characters. A longer type says little of a name that came or went. */
const MAX_TYPE = 60;

function fill(template: string, params: Record<string, Line>): Line {
  return template
    .split(/\{\{\s*(\w+)\s*\}\}/)
    .flatMap((piece, index): Line => (index % 2 === 0 ? [piece] : (params[piece] ?? [])))
    .filter((piece) => piece !== '');
}

function getKey({ aspect, flow, before, after, required }: ChangeDetail): string {
  switch (aspect) {
    case 'type':
    case 'widened':
    case 'narrowed':
      return flow === 'input' ? `${aspect}Input` : aspect;
    case 'added':
      return required ? 'addedRequired' : after && after.length <= MAX_TYPE ? 'addedAs' : 'added';
    case 'removed':
      return before && before.length <= MAX_TYPE ? 'removedAs' : 'removed';
    case 'default':
    case 'inherits':
    case 'overload':
      return before && after ? aspect : `${aspect}${before ? 'Gone' : 'New'}`;
    case 'type-only':
      return 'typeOnly';
    case 'run-time':
      return 'runTime';
    default:
      return aspect;
  }
}

/** What happened to an export or one of its members, in a reader's language. */
export function describeChange({ details, member }: ApiChange, t: Translate): Line[] {
  const say = (key: string, params: Record<string, Line> = {}) =>
    fill(t(`changes.detail.${key}`), params);
  const code = (text = ''): Line => [{ code: text }];
  const isInside = ({ at }: ChangeDetail) => at !== (member ?? '');

  // Inner names that came or went take a line between them.
  const [removed = [], added = []] = (['removed', 'added'] as const).map((aspect) =>
    details.filter(
      (each) => each.aspect === aspect && isInside(each) && !each.required && !each.when,
    ),
  );
  const list = (key: string, some: ChangeDetail[]): Line[] => {
    const names = some.flatMap(({ at }, index): Line => [
      index > 0 ? t('changes.separator') : '',
      ...code(at),
    ]);
    return some.length > 0 ? [say(key, { names })] : [];
  };
  const others = details.filter((each) => !removed.includes(each) && !added.includes(each));
  const lines = others.slice(0, MAX_LINES).map((detail) => {
    const change = say(getKey(detail), { before: code(detail.before), after: code(detail.after) });
    const placed = isInside(detail) ? say('at', { path: code(detail.at), change }) : change;
    return detail.when ? say('when', { change: placed, condition: code(detail.when) }) : placed;
  });
  const count = others.slice(MAX_LINES).length + added.slice(MAX_ADDED).length;
  return [
    ...list('removedNames', removed),
    ...lines,
    ...list('addedNames', added.slice(0, MAX_ADDED)),
    ...(count > 0 ? [say('more', { count: [String(count)] })] : []),
  ];
}
