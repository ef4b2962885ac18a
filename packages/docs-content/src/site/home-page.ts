import { escapeHtml, type Block, type PageModel } from '@vitrine/docs-core';
import type { RenderedHero } from '../pages/render-page.js';

/**
 * The hero is the first block of the body, so that the browser needs no code to draw it. With `false`,
 * only a screen reader gets the title.
 */
export function toHomePage(page: PageModel, hero: RenderedHero | false | undefined): PageModel {
  const { title, tagline, actionsHtml = '', figure = [] } = hero || {};
  const titleHtml = title ? escapeHtml(title) : page.titleHtml;
  const taglineHtml = tagline ? escapeHtml(tagline) : page.descriptionHtml;
  const text: Block = {
    type: 'element',
    tag: 'div',
    props: { className: 'vt-hero-text' },
    content:
      `<h1 id="${escapeHtml(page.titleId)}">${titleHtml}</h1>` +
      (taglineHtml ? `<p class="vt-description">${taglineHtml}</p>` : '') +
      actionsHtml,
  };
  const header: Block = {
    type: 'element',
    tag: 'header',
    props: { className: hero === false ? 'vt-hidden' : 'vt-hero vt-island' },
    content: [
      text,
      ...figure.map((block): Block =>
        block.type === 'html'
          ? { type: 'element', tag: 'div', props: {}, content: block.html }
          : block,
      ),
    ],
  };
  return { ...page, layout: 'home', body: [header, ...page.body], disableAd: true };
}
