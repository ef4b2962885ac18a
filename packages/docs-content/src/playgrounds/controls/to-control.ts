import { fitsControl, type Control, type ControlValue } from '@vitrine/docs-core';
import { allows, hasMember, listMembers, type Prop } from './prop.js';

const COLOR_NAME = /colou?r$|^(bg|background|fill|stroke)$/i;
const COLOR_VALUE = /^(#[\da-f]{3,8}$|(rgb|hsl|oklch)a?\()/i;
const LENGTH = /^[\d.]+(px|r?em|%)$/;
/** A string with more suggestions than this is a CSS property or the like, and is better typed. */
const MOST_SUGGESTIONS = 24;

const isControlValue = (value: unknown): value is ControlValue =>
  ['string', 'number', 'boolean'].includes(typeof value);

/** The value that a documented default stands for, unless it is prose or an expression. */
function readDefault({ default: text = '', shape, settings }: Prop): ControlValue | undefined {
  const quoted = /^(['"`])((?:(?!\1)[^\\])*)\1$/.exec(text)?.[2];
  if (quoted !== undefined) return quoted;
  if (text === 'true' || text === 'false') return text === 'true';
  if (/^-?\d*\.?\d+$/.test(text)) return Number(text);
  if (COLOR_VALUE.test(text) || LENGTH.test(text) || settings?.options?.includes(text)) return text;
  return listMembers(shape)
    .filter((member) => member.kind === 'literal')
    .find(({ value, member }) => text === value || (member && text.endsWith(`.${member}`)))?.value;
}

type Form = Pick<Control, 'kind' | 'options'>;

/** `samples` are its default and its starting value. They decide where the type does not. */
function chooseForm(prop: Prop, samples: ControlValue[]): Form | undefined {
  const isUntyped = !prop.shape || hasMember(prop, 'any', 'unknown');
  const takes = (name: string) => (isUntyped ? typeof samples[0] === name : hasMember(prop, name));
  const literals = listMembers(prop.shape).flatMap((member) =>
    member.kind === 'literal' ? [member.value] : [],
  );
  const words = literals.filter((value) => typeof value !== 'boolean');
  const areHints = words.length < 2 || words.length > MOST_SUGGESTIONS || words.includes('unset');

  const isColor = COLOR_NAME.test(prop.name) || samples.some((each) => COLOR_VALUE.test(`${each}`));
  if (takes('string') && isColor) return { kind: 'color', ...(!areHints && { options: words }) };
  const isOpen = takes('string') || takes('number') || hasMember(prop, 'ReactNode');
  if (words.length > 0 && !(isOpen && areHints)) {
    return { kind: 'choice', options: takes('boolean') ? [false, true, ...words] : literals };
  }
  const isText = takes('string') || hasMember(prop, 'ReactNode');
  if (takes('number') && (!isText || typeof samples[0] === 'number')) return { kind: 'number' };
  if (isText && !(takes('boolean') && typeof samples[0] === 'boolean')) return { kind: 'text' };
  return takes('boolean') || literals.includes(true) ? { kind: 'boolean' } : undefined;
}

/** The control of a prop, if it can have one that holds `start`. */
export function toControl(prop: Prop, start: unknown): Control | undefined {
  if (start !== undefined && !isControlValue(start)) return undefined;
  const { name, required, description, settings: { type, ...settings } = {} } = prop;
  const known = readDefault(prop);
  const samples = [start, known].filter((each) => each !== undefined);
  const form = chooseForm(prop, samples);
  const isRange = settings.min !== undefined || settings.max !== undefined;
  const kind = type ?? (settings.options ? 'choice' : isRange ? 'number' : form?.kind);
  if (!kind) return undefined;

  const control: Control = { name, ...(form?.kind === kind && form), kind, ...settings };
  // A default that depends on something else leaves three states.
  if (kind === 'boolean' && known === undefined && /\btrue\b/.test(prop.default ?? '')) {
    Object.assign(control, { kind: 'choice', options: [false, true] });
  }
  if (control.kind === 'choice') {
    const extra = samples.filter((each) => allows(prop, each));
    control.options = [...new Set([...(control.options ?? form?.options ?? []), ...extra])];
    if (control.options.length === 0) return undefined;
  }
  const { min = -Infinity, max = Infinity } = control;
  if (max - min <= 2) control.step ??= (max - min) / 100;
  const takesNumber = kind === 'text' && (hasMember(prop, 'number') || typeof start === 'number');

  const fit = (value: unknown) => {
    const held = takesNumber && typeof value === 'number' ? String(value) : value;
    return fitsControl(control, held) ? held : undefined;
  };
  if (start !== undefined && fit(start) === undefined) return undefined;
  const blank = {
    boolean: false,
    text: '',
    color: '',
    number: undefined,
    choice: required ? control.options?.[0] : undefined,
  };
  const fields = {
    default: fit(known),
    start: fit(start) ?? fit(known) ?? blank[control.kind],
    takesNumber: takesNumber || undefined,
    required: required || undefined,
    description,
  };
  const present = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { ...control, ...Object.fromEntries(present) };
}
