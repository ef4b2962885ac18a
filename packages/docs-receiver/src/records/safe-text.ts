/** What can move the cursor, restyle a terminal, or reorder the text around it. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A stranger's text as one line, with its control characters spelled out. */
export const toSafeText = (text: string): string => text.replace(UNSAFE, escape);

/** JSON that parses to the same value, and is safe to print. */
export const toSafeJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, undefined, indent).split('\n').map(toSafeText).join('\n');
