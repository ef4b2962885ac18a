import { relative, resolve } from 'node:path';
import { writeSnapshots } from '@vitrine/docs-content';
import { parseOptions } from '../parse-options.js';
import { logDone } from '../terminal/log.js';

const USAGE = `Usage: vitrine snapshot [folder] [options]

Records the API of the installed release, for each entry of the site's "api" that has "releases".
Commit the files. From two of them, the site gets a "What changed" page.

Options:
  --release VERSION   The release's version (default: the one in the library's package.json)
  --root DIR          Find the library's files and packages from this folder, which has another release
  --from NAME         Read this file or package instead of the entry's, such as an npm alias. Repeatable
  --only PATH         Only the entry with this path
  --force             Replace a snapshot that has other content`;

export async function snapshot(args: string[]): Promise<void> {
  const { values, positionals, refuse } = parseOptions('snapshot', args, {
    release: { type: 'string' },
    root: { type: 'string' },
    from: { type: 'string', multiple: true },
    only: { type: 'string' },
    force: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  });
  if (values.help) return console.log(USAGE);
  const [folder = '.', extra] = positionals;
  if (extra !== undefined) throw refuse(`"${extra}" is one argument too many.`);

  const source = values.root && resolve(values.root);
  const { files, warnings } = await writeSnapshots(resolve(folder), { ...values, source });
  for (const warning of warnings) console.warn(`Warning: ${warning}`);
  for (const { file, bytes, isChanged } of files) {
    const name = relative(process.cwd(), file);
    logDone(isChanged ? `Wrote ${name} (${Math.ceil(bytes / 1000)} kB)` : `${name} is up to date`);
  }
}
