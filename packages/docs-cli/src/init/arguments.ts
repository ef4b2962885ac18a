import { resolve } from 'node:path';

export const INIT_USAGE = `Usage: vitrine init <folder>

Writes a new site to the folder, which must be new or empty.`;

/** The new site's folder, or nothing when the usage is asked for. */
export function parseInitArguments(args: string[]): string | undefined {
  if (args.includes('--help') || args.includes('-h')) return undefined;
  const option = args.find((arg) => arg.startsWith('-'));
  if (option) throw new Error(`"${option}" is not an option of init, which takes only a folder.`);
  const [folder, extra] = args;
  if (!folder) throw new Error('Name a folder for the new site, such as "my-docs".');
  if (extra !== undefined) {
    throw new Error(`"${extra}" is one argument too many. Quote a folder's name that has spaces.`);
  }
  return resolve(folder);
}
