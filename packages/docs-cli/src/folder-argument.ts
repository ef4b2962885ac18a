import { resolve } from 'node:path';

/** The folder of a command that takes nothing else, or nothing when the usage is asked for. */
export function parseFolderArgument(
  command: string,
  args: string[],
  ifMissing: string,
): string | undefined {
  if (args.includes('--help') || args.includes('-h')) return undefined;
  const option = args.find((arg) => arg.startsWith('-'));
  if (option) {
    throw new Error(`"${option}" is not an option of ${command}, which takes only a folder.`);
  }
  const [folder, extra] = args;
  if (!folder) throw new Error(ifMissing);
  if (extra !== undefined) {
    throw new Error(`"${extra}" is one argument too many. Quote a folder's name that has spaces.`);
  }
  return resolve(folder);
}
