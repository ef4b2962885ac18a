import type { ChangeDetail } from '../change-model.js';

/** A row can lead to a type that was rewritten. The rest is in `details`. */
const MAX_DETAILS = 3;

/** A code span of Markdown, whatever backticks the text holds. */
export function toCode(text: string): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const [fence, space] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : ''];
  return `${fence}${space}${text}${space}${fence}`;
}

function describeAspect({ aspect, flow, required, ...sides }: ChangeDetail): string {
  const [before, after] = [sides.before, sides.after].map((text) => text && toCode(text));
  switch (aspect) {
    case 'added':
      return required ? 'added, and required' : 'added';
    case 'required':
    case 'optional':
      return `now ${aspect}`;
    case 'readonly':
      return 'now read-only';
    case 'moved':
      return 'changed places';
    case 'type':
      return flow === 'input' ? `now takes ${after}, not ${before}` : `now ${after}, was ${before}`;
    case 'widened':
      return flow === 'input' ? `now also takes ${after}` : `can now also be ${after}`;
    case 'narrowed':
      return flow === 'input' ? `no longer takes ${before}` : `can no longer be ${before}`;
    case 'default':
      return `default is now ${after ?? 'none'}, was ${before ?? 'none'}`;
    case 'type-only':
      return 'now only a type';
    case 'run-time':
      return 'now also a value';
    case 'inherits':
      return [before && `no longer inherits ${before}`, after && `now inherits ${after}`]
        .filter(Boolean)
        .join(', ');
    case 'overload':
      return before ? `overload ${before} is gone` : `new overload ${after}`;
    default:
      return aspect;
  }
}

/** Markdown. */
export function describeDetails(details: ChangeDetail[], member: string): string {
  const clauses = details.slice(0, MAX_DETAILS).map((detail) => {
    const place = detail.at === member ? '' : `${toCode(detail.at)}: `;
    return `${place}${describeAspect(detail)}${detail.when ? ` (with ${toCode(detail.when)})` : ''}`;
  });
  const more = details.length - clauses.length;
  return [...clauses, ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}
