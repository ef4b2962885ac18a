import type { Control, ControlValue, ControlValues } from '../model/playground.js';

export function getStartValues(controls: Control[]): ControlValues {
  return Object.fromEntries(controls.map(({ name, start }) => [name, start]));
}

/** Whether a control can hold this value. */
export function fitsControl(control: Control, value: unknown): value is ControlValue {
  const { kind, options = [], min = -Infinity, max = Infinity } = control;
  if (kind === 'choice') return options.includes(value as ControlValue);
  if (kind === 'boolean') return typeof value === 'boolean';
  if (kind !== 'number') return typeof value === 'string';
  return typeof value === 'number' && Number.isFinite(value) && value >= min && value <= max;
}

/** What a control passes to the component. `undefined` leaves the prop out, as for its default. */
export function toProp(
  control: Control,
  value: ControlValue | undefined,
): ControlValue | undefined {
  const { kind, name, required, takesNumber } = control;
  const isNumeral = takesNumber && Number.isFinite(Number(value)) && `${Number(value)}` === value;
  const prop = isNumeral ? Number(value) : value;
  if (required) return prop;
  if (value === '' && (kind === 'color' || name === 'children')) return undefined;
  const nothing = kind === 'boolean' ? false : kind === 'text' ? '' : undefined;
  return value === (control.default ?? nothing) ? undefined : prop;
}
