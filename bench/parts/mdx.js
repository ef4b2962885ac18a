import { urlOf } from '../corpus/page.js';
import { measurePage } from '../measure/page.js';
import { PROSE_PAGE } from '../sites.js';

/** The same pages as `.mdx` files. */
export async function measureMdx({ sizes, browser, getSite, record }) {
  const pages = Math.max(...sizes);
  await record(`Vitrine, ${pages} pages in MDX`, async () => {
    const site = getSite('vitrine');
    site.reset({ pages, mdx: true });
    return {
      ...(await site.build()),
      ...(await measurePage(browser, site.out, urlOf(PROSE_PAGE))),
    };
  });
}
