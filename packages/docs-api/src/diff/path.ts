import type { Step } from './pair.js';

/** `onChange(event).value`, `items[].id`, `getRow()`. A function's own parameters go by their names. */
export function printPath(path: Step[]): string {
  return path.reduce((text, step) => {
    switch (step.kind) {
      case 'member':
        return text && !step.name.startsWith('[') ? `${text}.${step.name}` : text + step.name;
      case 'parameter':
        return text ? `${text}(${step.name})` : step.name;
      case 'result':
        return text ? `${text}()` : 'returns';
      case 'generic':
        return `${text}<${step.name}>`;
      case 'item':
        return `${text}[]`;
      case 'construct':
        return text ? `new ${text}` : 'constructor';
    }
  }, '');
}

/** Material UI's kin list these props' own properties, as a function's options are listed. */
const TABLES = ['slots', 'classes'];

/** How many steps of a path name its row: a prop, a property, a parameter or one of its properties. */
export function measureRow([first, second]: Step[]): number {
  if (!first || first.kind === 'item' || first.kind === 'generic') return 0;
  const isTable =
    first.kind === 'member' ? TABLES.includes(first.name) : first.kind !== 'construct';
  return isTable && second?.kind === 'member' && !second.name.startsWith('[') ? 2 : 1;
}
