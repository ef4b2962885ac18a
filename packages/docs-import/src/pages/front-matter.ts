import { Document, isMap } from 'yaml';
import type { Split } from '../source/pages.js';
import type { Fields } from '../static/values.js';

/** Keys whose work the page's place and the navigation now do, or that mean something else to us. */
const SETTLED = [
  'id',
  'slug',
  'sidebar',
  'sidebar_position',
  'sidebar_label',
  'sidebarTitle',
  'template',
  'layout',
  'hero',
  'tabs',
  'components',
  'hooks',
  'asIndexPage',
];

/** A page's front matter for the new site. It keeps its text unless a key has to change. */
export function writeFrontMatter(
  { head, document: written, data }: Split,
  changes: Fields,
): string {
  const isSound = written.errors.length === 0 && isMap(written.contents);
  const document = isSound ? written : new Document(data);
  const wanted = Object.entries({
    ...Object.fromEntries(SETTLED.map((key) => [key, undefined])),
    ...changes,
  });
  const changed = wanted.filter(([key, value]) =>
    value === undefined ? key in data : data[key] !== value,
  );
  if (changed.length === 0 && written.errors.length === 0) return head;
  for (const [key, value] of changed) {
    if (value === undefined) document.delete(key);
    else document.set(key, value);
  }
  return isMap(document.contents) && document.contents.items.length > 0
    ? `---\n${document.toString({ lineWidth: 0 })}---\n`
    : '';
}
