export async function measureScale({ getSite, record }) {
  await record('Vitrine, 10000 pages', () => {
    const site = getSite('vitrine');
    site.reset({ pages: 10_000 });
    return site.build();
  });
}
