import type { ApiProgram } from './program.js';
import type { Property } from './rows.js';

/** The states that Material UI names alike on every component. */
const GLOBAL_STATES =
  /^(active|checked|completed|disabled|error|expanded|focused|focusVisible|open|readOnly|required|selected)$/;

/**
 * Types say only `string` of a class. A library that names its classes with Material UI's
 * `generateUtilityClasses` has their prefix in the code beside the type, which is read and not run.
 */
export function createClassNamer(
  classes: Property[],
  program: ApiProgram,
): (key: string) => string | undefined {
  const prefixes = new Map<string, string | undefined>();
  return (key) => {
    const declaration = classes.find(({ name }) => name === key)?.declarations[0];
    const file = declaration?.getSourceFile().fileName.replace(/\.d\.([cm]?)ts$/, '.$1js');
    if (file === undefined) return undefined;
    if (!prefixes.has(file)) {
      const calls = program
        .read(file)
        ?.matchAll(/generateUtilityClass(?:es)?[\w.)]*\(\s*['"]([\w-]+)['"]/g);
      const [prefix, ...others] = new Set([...(calls ?? [])].map(([, name]) => name));
      prefixes.set(file, others.length === 0 ? prefix : undefined);
    }
    const prefix = prefixes.get(file);
    return prefix && `${GLOBAL_STATES.test(key) ? 'Mui' : prefix}-${key}`;
  };
}
