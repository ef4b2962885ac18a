import type { Block, PageModel, SiteModel } from '@vitrine/docs-core';

const links = [
  { text: 'Buttons', href: '/buttons/' },
  { text: 'Tables', href: '/tables/' },
  { text: 'Blog', href: 'https://acme.example/blog' },
];

/** A site with links in every place that can have them. */
export const siteLinks: Partial<SiteModel> = {
  description: 'React components that stay out of your way.',
  links,
  announcement: { text: 'Version 2 is out', href: '/buttons/', storageKey: 'news', id: 'v1:a' },
  footerLinks: [
    { title: 'Components', links: links.slice(0, 2) },
    { title: 'More', links: links.slice(2) },
  ],
};

/** A home page as the compiler makes it, with any blocks beside the hero's text. */
export function createHome(...figure: Block[]): Partial<PageModel> {
  const text: Block = {
    type: 'element',
    tag: 'div',
    props: { className: 'vt-hero-text' },
    content:
      '<h1>Components that <em>stay out of your way</em></h1>' +
      '<p class="vt-description">Small, typed and accessible.</p>' +
      '<ul><li><a href="/buttons/">Get started</a></li><li><a href="/tables/">Tables</a></li></ul>',
  };
  const props = { className: 'vt-hero vt-island' };
  return {
    layout: 'home',
    body: [
      { type: 'element', tag: 'header', props, content: [text, ...figure] },
      { type: 'html', html: '<h2>Why Acme UI</h2><p>It does one thing at a time.</p>' },
    ],
  };
}
