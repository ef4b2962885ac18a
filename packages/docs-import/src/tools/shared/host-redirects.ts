import { join } from 'node:path';
import type { Source, SourceSite } from '../../source/model.js';
import { pick, toFields, toList } from '../../static/values.js';
import { addRedirect } from './settings.js';

/** Adds the redirects that the site left to Vercel, Netlify or Cloudflare. */
export function addHostRedirects(source: Source, site: SourceSite): void {
  const vercel = join(source.folder, 'vercel.json');
  for (const entry of toList(pick(source.readData(vercel), 'redirects')).map(toFields)) {
    if (!entry.has) addRedirect(source, site, vercel, entry.source, entry.destination);
  }

  for (const folder of [source.folder, ...site.publicFolders]) {
    const file = join(folder, '_redirects');
    for (const line of source.read(file)?.split('\n') ?? []) {
      const [from = '', to = '', status = '301'] = line.trim().split(/\s+/);
      if (!from.startsWith('/') || !status.startsWith('3')) continue;
      addRedirect(source, site, file, from.replace(/\*$/, ':splat'), to);
    }
  }
}
