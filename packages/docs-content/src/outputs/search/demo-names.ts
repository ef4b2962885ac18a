/** A name with a hump, or a plain word that is set: a prop or a key. The rest is mostly sample data. */
const NAME = /\b[A-Za-z][a-z\d]*(?:[A-Z][a-z\d]*)+\b|\b[a-z]{3,}(?==[{"']|: )/g;
/** Past this, a file is data. */
const MAX_LENGTH = 50_000;

/** The components, props and other names that a demo's code uses, each once. */
export const listNames = (code: string): string[] => [
  ...new Set(code.slice(0, MAX_LENGTH).match(NAME)),
];
