import { dirname } from 'node:path';
import { hash } from '../base/cache/hash.js';
import type { Diagnostic } from '../base/diagnostics/diagnostic.js';
import { findTsconfig } from '../base/files/find-tsconfig.js';
import { isFile, isInside } from '../base/files/site-path.js';
import type { Inspection } from '../compile-site.js';
import type { LoadedPage } from '../site/load-page.js';
import { checkCodeBlocks } from './code-blocks/check-code-blocks.js';
import { listEntries, listWritten, toFiles } from './demos/list-demos.js';
import { findUnusedDemos } from './demos/unused-demos.js';
import { checkTypes } from './types/type-check.js';
import { readTypeSettings, type TypeSettings } from './types/type-settings.js';

/** A file in another package answers to that package's tsconfig, with the site's aliases if that has none. */
function checkOutside(
  root: string,
  files: string[],
  site: TypeSettings,
  name: string,
): Diagnostic[] {
  const tsconfigOf = (file: string) => findTsconfig(dirname(file), isFile) ?? '';
  return [...new Set(files.map(tsconfigOf))].flatMap((tsconfig) => {
    const settings = readTypeSettings(root, tsconfig);
    const { paths, pathsBasePath, baseUrl } = site.options;
    if (!settings.options.paths && paths)
      Object.assign(settings.options, { paths, pathsBasePath, baseUrl });
    const entries = files.filter((file) => tsconfigOf(file) === tsconfig);
    return checkTypes({
      root,
      entries,
      written: new Map(),
      client: [],
      settings,
      name: `${name}-${hash(tsconfig)}`,
    });
  });
}

interface CodeCheck {
  typeErrors: Diagnostic[];
  unused: Diagnostic[];
  counts: { demos: number; codeBlocks?: number };
}

/** Type-checks the demos and code blocks of some pages, and looks for unused demos in the whole site. */
export function checkCode(
  { root, config, site, content }: Inspection,
  pages: LoadedPage[],
  drafts: LoadedPage[],
): CodeCheck {
  const tsconfig = findTsconfig(root, isFile);
  const settings = readTypeSettings(root, tsconfig);
  const files = pages.flatMap((page) => page.files);
  const everyFile = [...content.pages, ...drafts].flatMap((page) => page.files);
  const shown = listEntries(root, files);
  const isOutside = (file: string) =>
    !isInside(root, file) && (findTsconfig(dirname(file), isFile) ?? tsconfig) !== tsconfig;
  const client = site.clientConfig ? [site.clientConfig] : [];
  const everyWritten = listWritten(root, everyFile);
  const written = listWritten(root, files);
  const used = [
    ...toFiles(listEntries(root, everyFile)),
    ...everyWritten.keys(),
    ...client,
    ...site.dependencies,
  ];
  const name = pages.length < content.pages.length ? 'partial' : 'site';

  const entries = toFiles(shown).filter((file) => !isOutside(file));
  const program = { root, settings, entries, written, client, name };
  const blocks = config.check.codeBlocks ? checkCodeBlocks(pages, program) : undefined;
  return {
    typeErrors: [
      ...settings.problems,
      ...(blocks?.errors ?? checkTypes(program)),
      ...checkOutside(root, toFiles(shown).filter(isOutside), settings, name),
    ],
    unused: findUnusedDemos(root, used, settings.options, everyWritten),
    counts: {
      demos: shown.length + [...written.values()].filter(({ shownAs }) => shownAs).length,
      ...(blocks && { codeBlocks: blocks.count }),
    },
  };
}
