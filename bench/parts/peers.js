import { urlOf } from '../corpus/page.js';
import { measurePage } from '../measure/page.js';
import { PROSE_PAGE, SITES } from '../sites.js';

/** Builds each site at each size, builds it again after an edit, and opens a page. */
export async function measurePeers({ sizes, sites, browser, getSite, record }) {
  for (const pages of sizes) {
    for (const id of sites) {
      await record(`${SITES[id].name}, ${pages} pages`, async () => {
        const site = getSite(id);
        site.reset({ pages });
        const build = await site.build();
        const page = await measurePage(browser, site.out, urlOf(PROSE_PAGE));
        const rebuild = SITES[id].rebuilt && (await site.buildAfterEdit());
        return { ...build, ...page, rebuildCpuSeconds: rebuild?.cpuSeconds };
      });
    }
  }
}
