import type { Source } from '../source/model.js';
import { quote, type Binding } from '../static/syntax.js';
import type { Carrier } from './carrier.js';
import { findScoped, type Scoped } from './scope.js';

export const GLOBALS_FILE = 'mdx-components.tsx';

/** The components that the old site gave to every page. Only those that pages use are carried. */
export interface Globals {
  find(name: string): Scoped | undefined;
  use(scoped: Scoped): void;
  /** The text of the new site's file, if any is used. */
  write(): string | undefined;
}

export function createGlobals(source: Source, carrier: Carrier, files: string[]): Globals {
  const found = new Map<string, Scoped | undefined>();
  const used = new Map<string, Binding>();
  return {
    find(name) {
      if (!found.has(name)) found.set(name, findScoped(source, carrier, files, name));
      return found.get(name);
    },
    use({ file, binding }) {
      used.set(binding.local, carrier.carry(binding, { file, place: GLOBALS_FILE }));
    },
    write() {
      const lines = [...used.values()].map(({ local, imported, specifier }) => {
        const clause =
          imported === '*'
            ? `* as ${local}`
            : `{ ${local === imported ? local : `${imported} as ${local}`} }`;
        return `export ${clause} from ${quote(specifier)};\n`;
      });
      return lines.length > 0
        ? `// Every .mdx page can use these with no import.\n${lines.sort().join('')}`
        : undefined;
    },
  };
}
