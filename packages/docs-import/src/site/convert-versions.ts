import type { Diagnostic } from '@vitrine/docs-content';
import type { Output } from '../output.js';
import { convertPages } from '../pages/convert-pages.js';
import type { Tool } from '../pages/tool.js';
import type { Source, SourceSite } from '../source/model.js';
import type { Fields } from '../static/values.js';
import { printValue } from '../write/print-value.js';
import { toNavigationSettings } from './settings.js';
import { settlePages } from './settle-pages.js';
import { verify } from './verify.js';

/** Another version's files, named from its own folder. */
export interface ConvertedVersion {
  folder: string;
  site: SourceSite;
  output: Output;
  places: string[];
}

const toFolder = (path: string) => `versions/${path.slice(1).replaceAll('/', '-')}`;

/** The site's `versions` key. */
export const toVersionsSetting = ({ versions }: SourceSite): Fields[] | undefined =>
  versions?.map(({ text, other }) => {
    if (!other) return { text, current: true };
    const { path, unreleased } = other;
    const isNested = path.lastIndexOf('/') > 0;
    return {
      text,
      folder: toFolder(path),
      ...(isNested && { path }),
      ...(unreleased && { unreleased }),
    };
  });

/** Converts the pages of the other versions. What they need of packages and plugins is added to the site's. */
export function convertVersions(
  source: Source,
  tool: Tool,
  site: SourceSite,
  { packages }: Output,
): ConvertedVersion[] {
  return (site.versions ?? []).flatMap(({ other }) => {
    if (!other) return [];
    const own = other.site;
    // A link to what only the current version has stays as it is, and the build leads it there.
    own.redirects = new Map([
      ...site.pages.map(({ path }) => [path, path] as const),
      ...site.redirects,
    ]);
    settlePages(source, own);
    const output: Output = { files: new Map(), packages };
    const places = [...convertPages(source, tool, own, output).values()];
    site.hasEmoji ||= own.hasEmoji;
    return { folder: toFolder(other.path), site: own, output, places };
  });
}

/** Adds a version to the site's output, without what would stop its build. Gives the errors that it met. */
export async function addVersion(
  { folder, site, output: own }: ConvertedVersion,
  output: Output,
  siteSettings: Fields,
): Promise<Diagnostic[]> {
  const shared = [...output.files].filter(([file]) => !/^(content|versions)\//.test(file));
  const trial = { ...own, files: new Map([...shared, ...own.files]) };
  const ownSettings = toNavigationSettings(site);
  const settings: Fields = { ...siteSettings, redirects: {}, nav: undefined, ...ownSettings };
  const errors = await verify(trial, settings, site.hasMath ?? false);

  for (const [file, content] of trial.files) {
    if (own.files.has(file)) output.files.set(`${folder}/${file}`, content);
  }
  const kept = Object.entries(ownSettings).filter(([key]) => key in settings);
  output.files.set(
    `${folder}/vitrine.config.ts`,
    `// What this version does not take from the site's config.\nexport default ${printValue(Object.fromEntries(kept), '', 'export default ')};\n`,
  );
  return errors.map((error) => ({ ...error, file: `${folder}/${error.file}` }));
}
