import {
  fitsControl,
  type Control,
  type ControlValues,
  type PlaygroundBlock,
} from '@vitrine/docs-core';

/** Hosts refuse a long address. A text field takes no more than this. */
export const LONGEST_TEXT = 500;

type Source = Pick<PlaygroundBlock, 'id' | 'controls'>;

const keyOf = (id: string, { name }: Control) => `${id}.${name}`;

function parse(control: Control, text: string | null) {
  if (text === null || text.length > Math.max(LONGEST_TEXT, String(control.start).length))
    return control.start;
  const readings = [text, ...(control.options ?? []), true, false, Number(text)];
  const value = readings.find((each) => String(each) === text && fitsControl(control, each));
  if (value !== undefined) return value;
  const canBeUnset = !control.required && (control.kind === 'number' || control.kind === 'choice');
  return text === '' && canBeUnset ? undefined : control.start;
}

/** The values that a query such as `?Button.size=large` gives. What a control cannot hold is ignored. */
export function readQuery({ id, controls }: Source, query: string): ControlValues {
  const params = new URLSearchParams(query);
  return Object.fromEntries(
    controls.map((control) => [control.name, parse(control, params.get(keyOf(id, control)))]),
  );
}

/** `query` with the values that differ from the start. All else in it stays as it is written. */
export function writeQuery({ id, controls }: Source, values: ControlValues, query: string): string {
  const keys = controls.map((control) => keyOf(id, control));
  const isOwn = (pair: string) => keys.some((key) => new URLSearchParams(pair).has(key));
  const others = query.slice(1).split('&');
  const changed = controls
    .filter(({ name, start }) => values[name] !== start)
    .map((control) => [keyOf(id, control), String(values[control.name] ?? '')]);
  const pairs = [...others.filter((pair) => !isOwn(pair)), String(new URLSearchParams(changed))];
  const text = pairs.filter(Boolean).join('&');
  return text && `?${text}`;
}
