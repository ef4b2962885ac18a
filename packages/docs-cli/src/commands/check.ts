import { checkFiles } from '../check/check-files.js';
import { CHECK_USAGE, parseCheckOptions } from '../check/options.js';

/** It reads its own arguments, as it shares none with the other commands. */
export async function check(args: string[]): Promise<void> {
  const options = parseCheckOptions(args);
  if (options.help) return console.log(CHECK_USAGE);
  if (options.browser) throw new Error('This version has no browser check.');
  if (!(await checkFiles(options))) process.exitCode = 1;
}
