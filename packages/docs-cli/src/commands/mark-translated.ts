import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { markTranslated } from '@vitrine/docs-content';
import { parseOptions } from '../parse-options.js';
import { logDone, plural } from '../terminal/log.js';

const USAGE = `Usage: vitrine mark-translated <file>...

Records in each translation, such as content/guide.zh.md, that it was made from its original as that
is now. Once the original changes, vitrine check and the page say that the translation is stale.

It refuses a translation whose heading ids, code or demos are not the original's.`;

export async function markTranslations(args: string[]): Promise<void> {
  const { values, positionals, refuse } = parseOptions('mark-translated', args, {
    help: { type: 'boolean', short: 'h' },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length === 0) throw refuse('Name the translations that are up to date.');
  const missing = positionals.find((file) => !existsSync(file));
  if (missing !== undefined) throw refuse(`"${missing}" does not exist.`);
  const folder = positionals.find((file) => statSync(file).isDirectory());
  if (folder !== undefined)
    throw refuse(`"${folder}" is a folder. Name its files, as in ${join(folder, '*.zh.md')}.`);

  const paths = new Set(positionals.map((file) => resolve(file)));
  const changed = await markTranslated([...paths]);
  const same = paths.size - changed.length;
  logDone(`Marked ${plural(changed.length, 'translation')}${same ? ` (${same} unchanged)` : ''}`);
}
