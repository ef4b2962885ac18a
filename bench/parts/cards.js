/** The same pages at a public address, which gives each a social card. */
export async function measureCards({ sizes, getSite, record }) {
  const pages = Math.max(...sizes);
  for (const [name, env] of [
    ['without social cards', {}],
    ['with social cards', { SITE_URL: 'https://docs.example.com' }],
  ]) {
    await record(`Vitrine, ${pages} pages ${name}`, () => {
      const site = getSite('vitrine');
      site.reset({ pages });
      return site.build(env);
    });
  }
}
