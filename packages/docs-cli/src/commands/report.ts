import { existsSync, statSync } from 'node:fs';
import { formatReport, readReport } from '@vitrine/docs-receiver/report';
import type { Options } from '../arguments.js';
import { hasConfig } from '../site-folder.js';

/** A site has no data folder until it receives something. One that the user names has to exist. */
function findData({ root, data, isDataNamed }: Options): string[] {
  if (isDataNamed || existsSync(data)) return [data];
  const hint = "Name the site's folder, or a folder or file of records with --data.";
  if (!existsSync(root)) throw new Error(`${root} does not exist. ${hint}`);
  if (!statSync(root).isDirectory()) throw new Error(`${root} is a file. ${hint}`);
  if (!hasConfig(root)) console.warn(`${root} has no vitrine.config.ts. ${hint}`);
  return [];
}

export async function report(options: Options): Promise<void> {
  const { data, json } = options;
  const text = formatReport(await readReport(findData(options)), { json });
  console.log(json ? text : `Data in ${data}\n\n${text}`);
}
