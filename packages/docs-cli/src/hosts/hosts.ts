import { existsSync } from 'node:fs';
import { cloudflare } from './each/cloudflare.js';
import { githubPages } from './each/github-pages.js';
import { netlify } from './each/netlify.js';
import { nginx } from './each/nginx.js';
import { vercel } from './each/vercel.js';
import type { Host } from './host.js';

export const HOSTS: Map<string, Host> = new Map([
  ['github-pages', githubPages],
  ['netlify', netlify],
  ['vercel', vercel],
  ['cloudflare', cloudflare],
  ['nginx', nginx],
]);

/** The hosts whose files a site has, by name. */
export const findHosts = (root: string): Map<string, Host> =>
  new Map([...HOSTS].filter(([, host]) => host.marks(root).some(existsSync)));
