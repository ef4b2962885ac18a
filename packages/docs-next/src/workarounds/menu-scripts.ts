import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const SCRIPT = /static\/chunks\/[^\s"'\\]+\.js/g;
const SCRIPT_TAG = /<script [^>]*>/g;
/** How Turbopack writes an `import()`: a list of the files that it needs. */
const LAZY_IMPORT = /Promise\.all\(\[("static\/chunks\/[^\]]+)\]/g;
/** The classes of the shell's menus, drawers and dialogs. */
const MENU = /\bvt-(menu|drawer|search)/;

/**
 * The scripts that an export's menus load when they first open, from the site's root. Next has no
 * manifest of what a page may load later, so this reads it from the scripts that every page has.
 */
export function listMenuScripts(folder: string): string[] {
  const read = (script: string) => readFileSync(join(folder, '_next', script), 'utf8');
  const html = readFileSync(join(folder, '404.html'), 'utf8');
  const shell = new Set([...html.matchAll(SCRIPT_TAG)].flatMap(([tag]) => tag.match(SCRIPT) ?? []));
  const menus = [...shell]
    .flatMap((script) => [...read(script).matchAll(LAZY_IMPORT)])
    .map(([list]): string[] => list.match(SCRIPT) ?? [])
    .filter((scripts) => scripts.some((script) => MENU.test(read(script))));
  return [...new Set(menus.flat())].map((script) => `_next/${script}`).sort();
}
