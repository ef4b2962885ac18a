import { join } from 'node:path';
import { listFiles } from '../../base/files/list-files.js';

/** Tells whether a site's own `app/` serves a path. The catch-all routes of the docs do not count. */
export function createAppRouteMatcher(root: string): (path: string) => boolean {
  const routes = listFiles(join(root, 'app'))
    .files.filter((file) => /(^|\/)(page|route)\.[jt]sx?$/.test(file) && !file.includes('[[...'))
    .map((file) => file.split('/').slice(0, -1))
    .map((folders) => folders.filter((name) => !name.startsWith('(')));

  return (path) => {
    const segments = path.split('/').filter(Boolean);
    return routes.some(
      (route) =>
        (route.at(-1)?.startsWith('[...')
          ? segments.length >= route.length
          : segments.length === route.length) &&
        route.every((name, index) => name.startsWith('[') || name === segments[index]),
    );
  };
}
