import { CHECK_USAGE, parseCheckOptions } from '../check/options.js';

/** It reads its own arguments, as it shares none with the other commands. */
export async function check(args: string[]): Promise<void> {
  const options = parseCheckOptions(args);
  if (options.help) return console.log(CHECK_USAGE);
  const run = options.browser
    ? (await import('../check/check-browser.js')).checkBrowser
    : (await import('../check/check-files.js')).checkFiles;
  if (!(await run(options))) process.exitCode = 1;
}
