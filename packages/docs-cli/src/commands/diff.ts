import { diffSnapshots } from '@vitrine/docs-api/changes';
import { formatMarkdown, formatText } from '../diff/format.js';
import { DIFF_USAGE, parseDiffOptions } from '../diff/options.js';
import { readRelease } from '../diff/read-release.js';
import { logError } from '../terminal/log.js';

async function compare(args: string[]): Promise<number> {
  const options = parseDiffOptions(args);
  if (!options) {
    console.log(DIFF_USAGE);
    return 0;
  }
  const before = await readRelease(options.before);
  const after = await readRelease(options.after);
  const changes = diffSnapshots(before.snapshot, after.snapshot);
  const warnings = [...new Set([...before.warnings, ...after.warnings])];
  const report = { before: before.label, after: after.label, changes };

  for (const warning of warnings) console.warn(`Warning: ${warning}`);
  if (options.format === 'json') console.log(JSON.stringify({ ...report, warnings }, null, 2));
  else console.log(options.format === 'markdown' ? formatMarkdown(report) : formatText(report));
  return Number(changes.some(({ breaking }) => breaking ?? options.strict));
}

/** A script has to tell "it breaks" from "it could not be checked", so no failure may exit with 1. */
export async function diff(args: string[]): Promise<void> {
  try {
    process.exitCode = await compare(args);
  } catch (error) {
    logError(error);
    process.exitCode = 2;
  }
}
