import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { toPackageName } from '@vitrine/docs-core';
import type { Config, UserConfig } from '../../base/config-types.js';
import { isFile, pathFrom } from '../../base/files/site-path.js';
import type { BuiltVersion, CurrentSite } from '../../base/versions.js';

/**
 * How a version gets each key: from the site unless its own config has it, only from its own config,
 * or always from the site. Every key is listed, so that a new one has to be decided on.
 */
const SOURCES: Record<keyof UserConfig, 'inherited' | 'own' | 'site'> = {
  title: 'inherited',
  description: 'inherited',
  url: 'site',
  basePath: 'site',
  logo: 'inherited',
  favicon: 'inherited',
  socialImage: 'inherited',
  socialCards: 'inherited',
  repository: 'inherited',
  editUrl: 'inherited',
  lastUpdated: 'inherited',
  footer: 'inherited',
  footerLinks: 'inherited',
  links: 'inherited',
  announcement: 'own',
  languages: 'site',
  translations: 'inherited',
  nav: 'own',
  products: 'inherited',
  categories: 'inherited',
  versions: 'site',
  redirects: 'own',
  specialPaths: 'inherited',
  playgroundPath: 'inherited',
  stylesheets: 'inherited',
  theme: 'inherited',
  mdx: 'inherited',
  markdown: 'inherited',
  library: 'inherited',
  ads: 'inherited',
  analytics: 'inherited',
  feedback: 'inherited',
  env: 'inherited',
  contentSecurityPolicy: 'inherited',
  serviceWorker: 'inherited',
  api: 'inherited',
  demos: 'inherited',
  stories: 'own',
  search: 'inherited',
  mcp: 'inherited',
  check: 'own',
};

const sourceOf = (key: PropertyKey) => Reflect.get(SOURCES, key) as string | undefined;

/** Whether a key of a version's config comes from its own file. */
export const isOwnKey = (key: PropertyKey, own: object): boolean =>
  Object.hasOwn(own, key) && sourceOf(key) !== 'site';

/** The site's config as it reads from a version's folder. */
function rebase(config: Config, { folder, path }: BuiltVersion, current: CurrentSite): Config {
  const root = join(current.root, folder);
  /** A file that the version lacks is the site's. Anything else is a package. */
  const locate = (name: string) =>
    !isFile(join(root, name)) && isFile(join(current.root, name))
      ? pathFrom(root, join(current.root, name))
      : name;
  /** The site's own copy of a library would show the current API as the old one. */
  const hasOwnCopy = (from: string) =>
    from.startsWith('.')
      ? !from.startsWith('..') && existsSync(join(root, from))
      : existsSync(join(root, 'node_modules', toPackageName(from)));
  const { theme, library, mdx, editUrl } = config;
  const loaders = Object.entries(library.loaders).map(([extension, list]) => [
    extension,
    list.map((each) =>
      typeof each === 'string' ? locate(each) : { ...each, loader: locate(each.loader) },
    ),
  ]);

  return {
    ...config,
    basePath: config.basePath + path,
    languages: config.languages ?? current.rules.languages,
    editUrl: editUrl && `${editUrl.replace(/[^/=]$/, '$&/')}${encodeURI(folder)}/`,
    theme: { ...theme, css: theme.css?.map(locate) },
    library: { ...library, css: library.css.map(locate), loaders: Object.fromEntries(loaders) },
    mdx: { ...mdx, components: mdx.components && locate(mdx.components) },
    api: config.api.filter(({ from }) => [from].flat().every(hasOwnCopy)),
  };
}

/** A version's config, still to be checked: `own` is what its file exports, if it has one. */
export function inheritConfig(
  config: Config,
  own: object,
  { version, current }: { version: BuiltVersion; current: CurrentSite },
): object {
  return Object.fromEntries([
    ...Object.entries(rebase(config, version, current)).filter(([key]) => sourceOf(key) !== 'own'),
    ...Object.entries(own).filter(([key]) => isOwnKey(key, own)),
  ]);
}
