import { isOutsideUrl } from '@vitrine/docs-core';
import type { Link, Source, SourceSite } from '../../source/model.js';
import { pick, toFields, toList, toText, type Fields } from '../../static/values.js';
import { isRepository, reportSettings, stripTags, toLink } from '../shared/settings.js';

/** `findPath` gives the page of an item that names a doc or a sidebar. */
export function readTheme(
  source: Source,
  site: SourceSite,
  config: Fields,
  findPath: (item: Fields) => string | undefined,
): void {
  const theme = toFields(config.themeConfig);
  const toLinks = (items: unknown): Link[] =>
    toList(items)
      .map(toFields)
      .flatMap((item) =>
        item.items
          ? toLinks(item.items)
          : toLink(item.label ?? item['aria-label'], item.href ?? item.to ?? findPath(item)),
      );
  const columns = toList(pick(theme, 'footer.links')).map(toFields);
  const banner = toText(pick(theme, 'announcementBar.content'));
  const text = stripTags(banner);
  const href = /href=["']([^"']+)/.exec(banner ?? '')?.[1];
  const items = toList(pick(theme, 'navbar.items'));
  const guessed =
    config.organizationName && config.projectName
      ? `https://github.com/${config.organizationName}/${config.projectName}`
      : undefined;

  site.title = toText(pick(theme, 'navbar.title')) ?? toText(config.title);
  site.description = toText(config.tagline);
  site.url = toText(config.url);
  site.logo = pick(theme, 'navbar.logo.src');
  site.darkLogo = pick(theme, 'navbar.logo.srcDark');
  site.favicon = config.favicon;
  site.socialImage = theme.image;
  site.links = toLinks(items);
  site.repository = [...items.map((item) => pick(item, 'href')), guessed].find(isRepository);
  site.footer = stripTags(pick(theme, 'footer.copyright'));
  site.footerLinks = columns.some(({ items: inner }) => inner)
    ? columns.map(({ title, items: inner }) => ({
        title: toText(title) ?? 'More',
        links: toLinks(inner),
      }))
    : [{ title: 'More', links: toLinks(columns) }];
  site.announcement = text
    ? { text, href: href && (isOutsideUrl(href) || href.startsWith('/')) ? href : undefined }
    : undefined;
  reportSettings(source, site.config, config, [
    'scripts',
    'stylesheets',
    'headTags',
    'clientModules',
  ]);
  reportSettings(source, site.config, theme, ['metadata']);
}
