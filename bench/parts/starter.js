import { medianOf } from '../measure/median.js';

const BUILDS = 3;
const FEW_PAGES = 10;

/** What a site that `vitrine init` has just written takes to build, beside the least that Next can. */
export async function measureStarter({ getSite, record }) {
  for (const [name, id, counts] of [
    ["Vitrine's starter", 'starter'],
    [`Bare Next, ${FEW_PAGES} pages`, 'next', { pages: FEW_PAGES }],
  ]) {
    await record(name, () =>
      medianOf(BUILDS, () => {
        const site = getSite(id);
        site.reset(counts);
        return site.build();
      }),
    );
  }
}
