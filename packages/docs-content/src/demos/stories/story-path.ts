import { posix } from 'node:path';
import { slug } from 'github-slugger';

/** The page of a title, below a path: `Data display/ButtonGroup` is at `/data-display/button-group/`. */
export function toStoryPath(title: string, below = '/'): string {
  const segments = title
    .split('/')
    .map((name) => slug(name.replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|[\s._]+/gu, '-')))
    .map((name) => name.replace(/-+/g, '-').replace(/^-|-$/g, ''));
  return posix.join(below, segments.filter(Boolean).join('/') || 'stories', '/').normalize();
}
