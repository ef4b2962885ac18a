import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { findInFolder } from './folder-source.js';
import type { Source } from './source.js';
import { findOnWeb } from './web-source.js';

/** Checks the command's argument, and gives a function that looks for the site there. */
export function locate(argument: string): () => Promise<Source> {
  const given = argument.trim();
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(given)) {
    if (!/^https?:/i.test(given) || !URL.canParse(given)) {
      throw new Error(`"${given}" is not a valid http or https address.`);
    }
    const url = new URL(given);
    if (url.username || url.password) {
      throw new Error('An address cannot hold a user name or a password. Give a public site.');
    }
    return () => findOnWeb(url);
  }

  const folder = resolve(given);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${folder} is not a folder. An address starts with https:// or http://.`);
  }
  return async () => findInFolder(folder);
}
