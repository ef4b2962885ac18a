import { urlOf } from '../corpus/page.js';
import { measurePage } from '../measure/page.js';
import { PROSE_PAGE } from '../sites.js';

/** What 500 demos elsewhere on a site add to a page of prose. */
export async function measureDemos({ sizes, browser, getSite, record }) {
  const pages = Math.max(...sizes);
  await record(`Vitrine, ${pages} pages, 500 demos`, async () => {
    const site = getSite('vitrine');
    site.reset({ pages, demos: 500 });
    return {
      ...(await site.build()),
      ...(await measurePage(browser, site.out, urlOf(PROSE_PAGE))),
    };
  });
}
