import { basename } from 'node:path';
import { deriveTitle } from '@vitrine/docs-core';
import { createCarrier } from '../../code/carrier.js';
import { canCarryStyles } from '../../code/stylesheet.js';
import type { Mount, NavItem, Source, SourcePage, SourceSite } from '../../source/model.js';
import { toCards } from '../../pages/markdown.js';
import { quote } from '../../static/syntax.js';

export const listPaths = (items: NavItem[]): string[] =>
  items.flatMap(({ path, children = [] }) => [...(path ? [path] : []), ...listPaths(children)]);

/** A page that the old site made without Markdown. */
export function makePage(
  file: string,
  mount: Mount,
  path: string,
  title: string,
  text: string,
): SourcePage {
  return { file, mount, path, label: title, data: {}, frontMatter: { title }, text };
}

/** Cards that lead to the pages of some entries. */
export function toNavCards(items: NavItem[], pages: SourcePage[]): string {
  return toCards(
    items.flatMap((item) => {
      const [href] = listPaths([item]);
      const page = pages.find(({ path, language }) => path === href && !language);
      const title = item.label ?? page?.label;
      const isHidden = page?.data.draft === true || page?.data.unlisted === true;
      return title && href && !isHidden ? { title, href, text: page?.lead } : [];
    }),
  );
}

/** Whether a route can run here with all of its styles, and was not laid out by the old theme. */
function standsAlone(source: Source, site: SourceSite, file: string): boolean {
  const carrier = createCarrier(source, { files: new Map(), packages: new Map() }, false);
  return (
    !source.read(file)?.includes('@theme/Layout') &&
    site.stylesheets.every((each) => canCarryStyles(source, carrier, each)) &&
    !carrier.findObstacle({ specifier: `./${basename(file)}`, imported: 'default' }, file)
  );
}

/** Takes the place of a home page that needs the old theme. */
function makeHome(file: string, mount: Mount, site: SourceSite): SourcePage {
  const title = site.title ?? 'Home';
  const entries = site.nav.flatMap((item) =>
    item.isHeading || site.nav.length === 1 ? (item.children ?? item) : item,
  );
  const first = listPaths(site.nav).find((path) => /^\/./.test(path));
  const actions = [
    { text: 'Get started', href: first },
    { text: 'Source code', href: site.repository },
  ].filter(({ href }) => href);
  return {
    ...makePage(
      file,
      mount,
      '/',
      title,
      toNavCards(entries.filter(({ path }) => path !== '/').slice(0, 6), site.pages),
    ),
    frontMatter: {
      title,
      layout: 'home',
      hero: {
        title,
        tagline: site.description ?? site.pages.find(({ path }) => path === first)?.lead,
        actions,
      },
    },
    todo: `This home page stands in for ${basename(file)}, which the old theme laid out. Bring over what you want of it.`,
  };
}

/** Adds a route that is a component, as a page that shows it. Call it once the site has its title and navigation. */
export function addRoute(
  source: Source,
  site: SourceSite,
  file: string,
  mount: Mount,
  path: string,
): void {
  if (site.pages.some((page) => page.path === path) || site.redirects.has(path)) return;
  if (path.includes('['))
    return source.reportAt(file, '', 'This route makes its pages with code, and is left out.');
  const target = /\bredirect\(\s*['"]([^'"]+)|<Redirect\s+to=\{?(?:useBaseUrl\()?['"]([^'"]+)/.exec(
    source.read(file) ?? '',
  );
  if (target)
    return void site.redirects.set(
      path,
      (target[1] ?? target[2] ?? '').replace(/^(?!\/|https?:)/, '/'),
    );
  if (path === '/' && !standsAlone(source, site, file))
    return void site.pages.push(makeHome(file, mount, site));
  source.reportAt(
    file,
    '',
    "This page is a component, and now shows without the old theme's CSS.",
    'change',
  );
  const title = path === '/' ? (site.title ?? 'Home') : deriveTitle(path);
  const text = `import Page from ${quote(`./${basename(file)}`)};\n\n<Page />\n`;
  // It had the window's full width, with no sidebar.
  site.pages.push({
    ...makePage(file, mount, path, title, text),
    frontMatter: { title, layout: 'home', hero: false },
  });
}
