import { join, resolve } from 'node:path';
import type { NavItem, Source, SourceSite } from '../../source/model.js';
import { readPage, stemOf, toPath } from '../../source/pages.js';
import { toText, type Fields } from '../../static/values.js';
import { makePage, toNavCards } from '../shared/react-pages.js';
import { addTranslations, listMarkdown } from './docs.js';

/** Posts become pages at their old URLs, under a list of them with the newest first. */
export function addBlog(source: Source, site: SourceSite, options: Fields): NavItem[] {
  const mount = {
    folder: resolve(source.folder, toText(options.path) ?? 'blog'),
    path: toPath(toText(options.routeBasePath) ?? 'blog'),
  };
  const posts = listMarkdown(source, mount.folder, options.exclude)
    .flatMap((file) => {
      const page = readPage(source, file, mount);
      const stem = stemOf(file, mount);
      const [, folder = '', date = '', name = stem] =
        /^(.*?)(\d{4}[-/]\d\d?[-/]\d\d?)[-/]?(.*)$/.exec(stem) ?? [];
      const path = toPath(
        mount.path,
        toText(page?.data.slug) ?? `${date.replaceAll('-', '/')}/${folder}${name}`,
      );
      return page ? { ...page, path, date: toText(page.data.date) ?? date } : [];
    })
    .sort((a, b) => b.date.localeCompare(a.date, 'en'));
  if (posts.length === 0) return [];

  const children = posts.map(({ path }) => ({ path }));
  const label = toText(options.blogTitle) ?? 'Blog';
  site.pages.push(
    ...posts,
    makePage(site.config, mount, mount.path, label, toNavCards(children, posts)),
  );
  addTranslations(source, site, posts, (language) =>
    join(source.folder, 'i18n', language, 'docusaurus-plugin-content-blog'),
  );
  for (const name of ['archive', 'tags', 'authors'])
    site.redirects.set(toPath(mount.path, name), mount.path);
  source.reportAt(
    site.config,
    'blog',
    "The blog's posts are plain pages, with no authors, tags or feed.",
    'change',
  );
  return [{ label, path: mount.path, children }];
}
