import type { Block, ElementBlock } from '@vitrine/docs-core';
import { htmlVoidElements } from 'html-void-elements';
import { serialize, spaceInside } from './html/serialize.js';
import type {
  BlockTemplate,
  ElementTemplate,
  HeroTemplate,
  ParsedPage,
  Prose,
} from './parsed-page.js';
import type { RenderContext } from './render/context.js';
import { renderProperties, renderProse } from './render/prose.js';
import { toReactProps } from './render/react-props.js';

export interface RenderedHero {
  title?: string;
  tagline?: string;
  actionsHtml: string;
  figure: Block[];
}

export interface RenderedPage {
  /** The inside of the `#` heading, else the title of the front matter. */
  titleHtml?: string;
  /** The inside of `<p class="description">`, else the description of the front matter. */
  descriptionHtml?: string;
  hero?: RenderedHero;
  body: Block[];
}

/** Fills a parsed page with the URLs, strings and demos of one language. */
export function renderPage(parsed: ParsedPage, context: RenderContext): RenderedPage {
  const { template } = parsed;
  const render = (prose: Prose[] | undefined, text: string | undefined) =>
    prose ? renderProse(prose, context) : serialize({ type: 'text', value: text ?? '' }, 'html');
  const titleHtml = render(template.title, parsed.title);
  const descriptionHtml = render(template.description, parsed.description);
  return {
    ...(titleHtml && { titleHtml }),
    ...(descriptionHtml && { descriptionHtml }),
    ...(template.hero && { hero: renderHero(template.hero, context) }),
    body: renderBlocks(template.body, context),
  };
}

function renderHero({ actions, figure, ...texts }: HeroTemplate, context: RenderContext) {
  const actionsHtml = renderProse(actions, context);
  return { ...texts, actionsHtml, figure: renderBlocks(figure, context) };
}

function renderBlocks(templates: BlockTemplate[], context: RenderContext): Block[] {
  return templates.flatMap((template) => renderBlock(template, context) ?? []);
}

function renderBlock(template: BlockTemplate, context: RenderContext): Block | undefined {
  switch (template.type) {
    case 'prose':
      return { type: 'html', html: renderProse(template.children, context) };
    case 'island': {
      const { block, children } = template;
      if (block.type === 'directive') return context.blocks[block.index];
      return (children ? { ...block, children: renderBlocks(children, context) } : block) as Block;
    }
    case 'parent':
      return {
        ...renderElement(template.element, context),
        content: renderBlocks(template.children, context),
      };
    case 'sibling': {
      const { tag, children } = template.element;
      const block = renderElement(template.element, context);
      if (htmlVoidElements.includes(tag)) return block;
      const content = renderProse(children, context, spaceInside(tag, 'html'));
      // React refuses inner HTML on a textarea.
      if (tag === 'textarea') return { ...block, props: { ...block.props, defaultValue: content } };
      return { ...block, content };
    }
    case 'text':
      return template;
  }
}

function renderElement(element: ElementTemplate, context: RenderContext): ElementBlock {
  const props = toReactProps(element.tag, renderProperties(element, context));
  return { type: 'element', tag: element.tag, props };
}
