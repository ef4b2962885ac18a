import type { Element, ElementContent, Properties, Root } from 'hast';
import type { Directive } from '../../base/directive.js';
import type { FindLine } from '../front-matter-lines.js';
import { readDirective } from '../grouping/read-directive.js';
import { createElement } from '../html/elements.js';
import { toBlockTemplates, toProse } from '../html/to-template.js';
import type { HeroTemplate } from '../parsed-page.js';
import type { Problems } from '../problems.js';
import type { Hero } from './read-hero.js';

export interface HeroTree {
  /** All that it shows, to be read for links, search and the twin as the rest of a page is. */
  root: Root;
  /** Call it once the page's URLs have been collected. */
  toTemplate(): HeroTemplate;
}

const toText = (value: string): ElementContent[] => [{ type: 'text', value }];

function place(tag: string, properties: Properties, line: number, children: ElementContent[] = []) {
  const point = { line, column: 1 };
  return {
    ...createElement(tag, properties, {}, children),
    position: { start: point, end: point },
  };
}

/** A hero as HTML. Its demo joins `directives`. */
export function toHeroTree(
  { title, tagline, actions = [], demo, image }: Hero,
  page: { findLine: FindLine; description?: string; directives: Directive[] },
  problems: Problems,
): HeroTree {
  const { findLine, description, directives } = page;
  const lineOf = (...at: PropertyKey[]) => findLine(['hero', ...at]);
  // Search and the twin have the page's description already.
  const texts = [title, tagline].flatMap((each) =>
    each && each !== description ? createElement('p', {}, {}, toText(each)) : [],
  );
  const items = actions.map(({ text, href }, index) =>
    createElement('li', {}, {}, [
      place('a', { href }, lineOf('actions', index, 'href'), toText(text)),
    ]),
  );
  const list = items.length > 0 ? [createElement('ul', {}, {}, items)] : [];

  const figure: Element[] = [];
  if (demo) {
    const { src, ...options } = demo;
    const written = `{${JSON.stringify({ demo: src, bg: true, ...options })}}`;
    const directive = readDirective(written, lineOf('demo'), problems);
    if (directive) {
      const block = { type: 'directive' as const, index: directives.push(directive) - 1 };
      figure.push(createElement('aside', {}, { island: { block } }));
    }
  } else if (image) {
    figure.push(place('img', { src: image, alt: '', fetchPriority: 'high' }, lineOf('image')));
  }

  return {
    root: { type: 'root', children: [...texts, ...list, ...figure] },
    toTemplate: () => ({
      ...(title && { title }),
      ...(tagline && { tagline }),
      actions: toProse(list),
      figure: toBlockTemplates({ type: 'root', children: figure }, problems),
    }),
  };
}
