import { DEMO_MESSAGE } from '../project/site-data.js';

/** Fewer lines than this are too few to call two messages alike. */
const MIN_LINES = 4;

/**
 * Gathers what demos say in Next's workers, each of which renders a demo once for every page and
 * language that has it. A message is listed once. So is a long one that comes again with one line
 * changed, as a licence notice does for each package: it then has every form of that line.
 */
export function createDemoLog(): { take(line: string): boolean; list(): string[] } {
  const messages = new Set<string>();
  return {
    take(line) {
      const isOurs = line.startsWith(DEMO_MESSAGE);
      if (isOurs) messages.add(JSON.parse(line.slice(DEMO_MESSAGE.length)));
      return isOurs;
    },
    list() {
      const groups: string[][][] = [];
      for (const message of [...messages].sort()) {
        const lines = message.split('\n');
        const alike = groups.find(
          (group) =>
            lines.length >= MIN_LINES &&
            group.length === lines.length &&
            group.filter((forms, at) => forms.length > 1 || forms[0] !== lines[at]).length === 1,
        );
        alike?.forEach(
          (forms, at) => forms.includes(lines[at] ?? '') || forms.push(lines[at] ?? ''),
        );
        if (!alike) groups.push(lines.map((line) => [line]));
      }
      return groups.flat(2);
    },
  };
}
