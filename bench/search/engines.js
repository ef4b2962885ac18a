// Each gives a function from a query to addresses, over the same text of one language's pages.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { addSearch } from '../../packages/docs-content/dist/outputs/search/add-search.js';
import { listSources } from '../../packages/docs-content/dist/outputs/search/sources.js';
import { escapeHtml } from '../../packages/docs-core/dist/index.js';
import { createSearch, getTerms } from '../../packages/docs-core/dist/search.js';
import { serve } from '../measure/serve.js';

/** Gives a function that reads a file of one language's index, as text. */
export function openIndex({ site, pages, synonyms, edition }) {
  const { sites, assets } = addSearch(site, pages, { synonyms });
  const files = new Map(assets.map((asset) => [asset.path, asset]));
  return (name) => files.get(sites[edition].searchUrl + name).read();
}

export function openVitrine(input) {
  const read = openIndex(input);
  const search = createSearch(async (name) => JSON.parse(await read(name)));
  return async (query) => (await search(query)).results.map(({ href }) => href);
}

function listDocuments({ site, pages, edition }) {
  return listSources(pages, site.sites[edition], () => undefined).map((source) => {
    const [{ title }, ...sections] = source.sections;
    const parts = [...source.sections, ...source.rows];
    return {
      id: source.href,
      isApi: source.isApi,
      title,
      product: source.place.join(' '),
      keywords: source.keywords.join(', '),
      headings: [...sections, ...source.rows].map((each) => each.title).join(', '),
      text: parts.map(({ text, code = '' }) => `${text} ${code}`).join(' '),
    };
  });
}

/** As a careful user would set it up: Vitrine's own stems and stop words, and the reference held down. */
export function openMiniSearch(input, { MiniSearch }) {
  const index = new MiniSearch({
    fields: ['title', 'product', 'keywords', 'headings', 'text'],
    storeFields: ['isApi'],
    tokenize: getTerms,
    searchOptions: {
      boost: { title: 3, product: 2, keywords: 2, headings: 1.5 },
      fuzzy: 0.15,
      boostDocument: (id, _, { isApi }) => (isApi ? 0.25 : id.includes('migration') ? 0.4 : 1),
    },
  });
  index.addAll(listDocuments(input));
  return (query) => index.search(query).map(({ id }) => id);
}

/** With its defaults, in a browser. `score` is given the function, which works until it has settled. */
export async function withPagefind(input, { pagefind, browser, work }, score) {
  const { index } = await pagefind.createIndex();
  const { language } = input.site.sites[input.edition];
  for (const { id, title, product, keywords, headings, text } of listDocuments(input)) {
    const tags = Object.entries({ h1: title, h2: keywords, h3: headings, p: `${product} ${text}` });
    const body = tags.map(([tag, inside]) => `<${tag}>${escapeHtml(inside)}</${tag}>`).join('');
    await index.addHTMLFile({ url: id, content: `<html lang="${language}"><body>${body}` });
  }
  const folder = join(work, 'pagefind-index');
  rmSync(folder, { recursive: true, force: true });
  await index.writeFiles({ outputPath: join(folder, 'pagefind') });
  await pagefind.close();

  const server = await serve(folder);
  const page = await browser.newPage();
  try {
    await page.goto(`${server.origin}/pagefind/pagefind-entry.json`);
    return await score((query) =>
      page.evaluate(async (text) => {
        const { results } = await (await import('/pagefind/pagefind.js')).search(text);
        return Promise.all(results.slice(0, 3).map(async ({ data }) => (await data()).url));
      }, query),
    );
  } finally {
    await page.close();
    server.close();
  }
}
