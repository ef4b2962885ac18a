import type { ApiTypePart } from '@vitrine/docs-core';
import type ts from 'typescript';

/** A name that the reader may need explained. */
export interface Mention {
  symbol: ts.Symbol;
  /** What it stands for here, as the members of a union. */
  actual: ts.Type[];
  /** With its arguments: `Handler<string>`. */
  label: string;
  /** Whether it is the name of a value, after `typeof`. */
  isValue?: boolean;
}

export type Parts = (ApiTypePart & { mention?: Mention })[];

interface Member {
  parts: Parts;
  /** Gets parentheses before `[]` and, unless it is an operator, in a union. */
  loose?: 'function' | 'intersection' | 'operator';
}

/** A type as text: the members of a union, most often one. */
export type Printed = Member[];

export const ELLIPSIS = '…';

export function concat(...pieces: (string | Parts)[]): Parts {
  const result: Parts = [];
  for (const part of pieces.flatMap<Parts[number]>((piece) =>
    typeof piece === 'string' ? { text: piece } : piece,
  )) {
    const last = result.at(-1);
    if (last && !last.mention && !part.mention) last.text += part.text;
    else if (part.text) result.push({ ...part });
  }
  return result;
}

export function join(items: Parts[], separator: string): Parts {
  return concat(...items.flatMap((item, index) => (index === 0 ? [item] : [separator, item])));
}

export function atom(...pieces: (string | Parts)[]): Printed {
  return [{ parts: concat(...pieces) }];
}

export function toText(parts: Parts): string {
  return parts.map(({ text }) => text).join('');
}

/** Each member once, `true | false` as `boolean`, and `null` last. */
export function union(members: Printed): Printed {
  const byText = new Map(members.map((member) => [toText(member.parts), member]));
  if (byText.has('boolean') || (byText.has('true') && byText.has('false'))) {
    byText.delete('true');
    byText.delete('false');
    byText.set('boolean', { parts: concat('boolean') });
  }
  if (byText.size > 1) byText.delete('never');
  const rank = (text: string) => ['null', 'undefined'].indexOf(text);
  return [...byText].sort(([a], [b]) => rank(a) - rank(b)).map(([, member]) => member);
}

const MAX_MEMBERS = 40;

export function toParts(printed: Printed, limit: number = MAX_MEMBERS): Parts {
  const shown = printed.length > limit ? [...printed.slice(0, limit), ...atom(ELLIPSIS)] : printed;
  return join(
    shown.map(({ parts, loose }) =>
      loose && loose !== 'operator' && shown.length > 1 ? concat('(', parts, ')') : parts,
    ),
    ' | ',
  );
}

function toOperand(printed: Printed): Parts {
  const isLoose = printed.length > 1 || printed[0]?.loose;
  return isLoose ? concat('(', toParts(printed), ')') : toParts(printed);
}

export function arrayOf(item: Printed): Printed {
  return atom(toOperand(item), '[]');
}

export function prefixed(operator: string, operand: Printed): Printed {
  return [{ parts: concat(`${operator} `, toOperand(operand)), loose: 'operator' }];
}

export function intersection(members: Printed[]): Printed {
  const byText = new Map(members.map((member) => [toText(toParts(member)), member]));
  if (byText.size === 1) return members[0] ?? [];
  return [{ parts: join([...byText.values()].map(toOperand), ' & '), loose: 'intersection' }];
}

export function withoutUndefined(printed: Printed): Printed {
  return printed.length > 1
    ? printed.filter(({ parts }) => toText(parts) !== 'undefined')
    : printed;
}
