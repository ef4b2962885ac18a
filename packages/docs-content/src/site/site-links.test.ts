import { checkSite } from '@vitrine/docs-content';
import { expect, it } from 'vitest';
import { compile, createSite, getPage } from '../testing/compile.js';

const FILES = Object.fromEntries(
  ['index', 'guide/index', 'guide/forms/index', 'guide/forms/a', 'guidelines', 'extra/a'].map(
    (name) => [`content/${name}.md`, '# Page\n\n## Setup\n'],
  ),
);

it("gives the config's links the reader's language and the base path", async () => {
  const link = { text: { en: 'Guide', zh: '指南' }, href: '/guide#setup' };
  const outside = { text: 'Chat', href: 'https://chat.example' };
  const { sites } = await compile(FILES, {
    basePath: '/kit',
    languages: ['en', 'zh'],
    links: [link, outside],
    announcement: link,
    footerLinks: [{ title: { en: 'Learn' }, links: [link] }],
  });
  const resolved = { text: '指南', href: '/kit/zh/guide/#setup' };
  expect(sites[1]).toMatchObject({
    links: [resolved, outside],
    announcement: resolved,
    footerLinks: [{ title: 'Learn', links: [resolved] }],
  });
});

it('marks the link that is nearest above each page', async () => {
  const site = await compile(FILES, {
    links: [
      { text: 'Home', href: '/' },
      { text: 'Guide', href: '/guide', paths: ['/extra'] },
      { text: 'Forms', href: '/guide/forms/' },
      { text: 'Setup', href: '/guidelines#setup' },
    ],
  });
  const hrefs = ['/', '/guide/', '/extra/a/', '/guide/forms/a/', '/guidelines/'];
  expect(hrefs.map((href) => getPage(site, href).section)).toEqual([0, 1, 1, 2, undefined]);
});

it('takes an announcement for a new one when its text changes, and not its translation', async () => {
  async function getIds(text: Record<string, string>) {
    const { sites } = await compile(FILES, { languages: ['en', 'zh'], announcement: { text } });
    return sites.map(({ announcement }) => announcement?.id);
  }
  const [id] = await getIds({ en: 'Version 2' });
  expect(id).toMatch(/^v1:\w+$/);
  expect(await getIds({ en: 'Version 2', zh: '第 2 版' })).toEqual([id, id]);
  expect(await getIds({ en: 'Version 3' })).not.toContain(id);
});

it('has each link checked once, at its line, and counts it as a way to a page', async () => {
  const root = createSite({
    'content/index.md': '# Home\n',
    'content/terms.md': '# Terms\n\n## Use\n',
    'content/terms.zh.md': '# 条款\n\n## 使用\n',
    'vitrine.config.ts': `export default {
      title: 'Acme',
      nav: [{ pathname: '/' }],
      links: [{ text: 'A', href: '/term' }, { text: 'B', href: 'https://b.example' }],
      announcement: { text: 'C', href: '/#absent' },
      footerLinks: [{ title: 'D', links: [
        { text: 'E', href: '/llms.txt' },
        { text: 'F', href: '/terms#use' },
      ] }],
    };`,
  });
  const { findings } = await checkSite({ root });
  expect(findings).toMatchObject([
    { kind: 'link', file: 'vitrine.config.ts', line: 4, hint: 'Did you mean "/terms/"?' },
    { kind: 'anchor', file: 'vitrine.config.ts', line: 5 },
    { kind: 'anchor', line: 8, hint: expect.stringContaining('content/terms.zh.md') },
  ]);
});
