import { basename } from 'node:path';
import { createCarrier } from '../code/carrier.js';
import { createGlobals, GLOBALS_FILE } from '../code/globals.js';
import type { Source, SourcePage, SourceSite } from '../source/model.js';
import { placeOf, wayTo, type Output } from '../output.js';
import type { Tool } from './tool.js';
import { convertPage, parseFile } from './convert-page.js';
import type { Job } from './draft.js';

/** A page's file is named after its URL, so that it needs no slug. */
function toStem({ path }: SourcePage, pages: SourcePage[]): string {
  const original = pages.find((each) => each.path === path && !each.language);
  const isFolder =
    path === '/' ||
    /^index\./.test(basename(original?.file ?? '')) ||
    // The end of such a name could be taken for a language.
    /\.[a-z]{2,3}(-\w+)*$/i.test(path) ||
    pages.some((other) => other.path.startsWith(`${path}/`));
  return `content${path.replace(/\/$/, '')}${isFolder ? '/index' : ''}`;
}

/** Writes the pages, and all that they use. Gives the place of each. */
export function convertPages(
  source: Source,
  tool: Tool,
  site: SourceSite,
  output: Output,
): Map<SourcePage, string> {
  const carrier = createCarrier(source, output, tool.name === 'Docusaurus');
  const globals = createGlobals(source, carrier, site.componentFiles);
  const pages = site.pages.map((page) => {
    const parsed = parseFile({ source, site }, page.file, page.text);
    const ending = [page.language, parsed.isMdx ? 'mdx' : 'md'].filter(Boolean).join('.');
    return { page, parsed, place: `${toStem(page, site.pages)}.${ending}` };
  });
  const places = new Map(pages.map(({ page, place }) => [page, place]));
  const partials = new Map(
    pages.filter(({ page }) => !page.text).map(({ page, place }) => [page.file, place]),
  );

  const job: Job = {
    source,
    site,
    output,
    carrier,
    globals,
    places,
    carryPartial(file, page) {
      if (partials.has(file)) return partials.get(file);
      const parsed = parseFile(job, file);
      const place = placeOf(source, file).replace(/\.\w+$/, parsed.isMdx ? '.mdx' : '.md');
      partials.set(file, place);
      output.files.set(place, convertPage(job, tool, parsed, page, place));
      return place;
    },
  };
  for (const { page, parsed, place } of pages)
    output.files.set(place, convertPage(job, tool, parsed, page, place));

  if (site.apiEntry)
    carrier.carry(
      { specifier: wayTo(site.config, site.apiEntry), imported: '*' },
      { file: site.config, place: GLOBALS_FILE },
    );
  const components = globals.write();
  if (components) output.files.set(GLOBALS_FILE, components);
  return places;
}
