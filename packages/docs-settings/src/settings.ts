/** A reader's preferences. */
export interface Settings {
  /** The language in the URL. */
  userLanguage: string;
  /** The reader's choice; `system` follows the operating system. */
  mode: 'system' | 'light' | 'dark';
  codeVariant: 'TS' | 'JS';
  codeStyling: 'system' | 'tailwind' | 'css';
  direction: 'ltr' | 'rtl';
  dense: boolean;
}

export type StoredSettings = Omit<Settings, 'userLanguage'>;
export type StoredName = keyof StoredSettings;

/** Each setting's storage key and values, default first. Readers' browsers hold these for ever. */
export const STORED: {
  [Name in StoredName]: { key: string; values: [Settings[Name], ...Settings[Name][]] };
} = {
  mode: { key: 'mui-mode', values: ['system', 'light', 'dark'] },
  codeVariant: { key: 'codeVariant', values: ['TS', 'JS'] },
  codeStyling: { key: 'codeStyling', values: ['system', 'tailwind', 'css'] },
  direction: { key: 'vitrine-direction', values: ['ltr', 'rtl'] },
  dense: { key: 'vitrine-dense', values: [false, true] },
};

/** Other spellings of the `codeStyling` values, in their order. Read, never written. */
export const STYLING_ALIASES: string[] = ['MUI System', 'Tailwind', 'CSS'];

/** The value that a stored text stands for; `undefined` for junk. */
export function parseStored<Name extends StoredName>(
  name: Name,
  text: string | undefined,
): Settings[Name] | undefined {
  return STORED[name].values.find(
    (value, index) =>
      text === String(value) || (name === 'codeStyling' && text === STYLING_ALIASES[index]),
  );
}

/** Whether `value` is allowed. If not, says so on the console. */
export function checkValue(name: string, value: unknown, allowed: readonly unknown[]): boolean {
  if (allowed.includes(value)) return true;
  console.error(`Vitrine: "${String(value)}" is not a valid ${name}. Use ${allowed.join(', ')}.`);
  return false;
}

export function resolveDefaults(given: Partial<Settings> = {}): StoredSettings {
  const pick = <Name extends StoredName>(name: Name): Settings[Name] => {
    const { values } = STORED[name];
    const value: Settings[Name] | undefined = given[name];
    return value !== undefined && checkValue(name, value, values) ? value : values[0];
  };
  return {
    mode: pick('mode'),
    codeVariant: pick('codeVariant'),
    codeStyling: pick('codeStyling'),
    direction: pick('direction'),
    dense: pick('dense'),
  };
}
