import { findActivePage, getKey, isOutsideUrl } from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n/translator';
import type { RootContent } from 'mdast';
import { toText, writeMarkdown } from '../../base/write-markdown.js';
import { describeTables } from '../../pages/blocks/api.js';
import type { TwinContext } from '../../pages/blocks/block-kind.js';
import { describeBlock } from '../../pages/blocks/blocks.js';
import { listNodes } from '../../pages/list-nodes.js';
import { renderTwin, writeLine, type TwinRenderer } from '../../pages/render-twin.js';
import type { SitePage } from '../../site/site-page.js';

function listGenerated(parts: SitePage['generated'], t: Translate): RootContent[] {
  return parts.flatMap((part) => (typeof part === 'function' ? part() : describeTables(part, t)));
}

/** The links of a twin that its page's author did not write: those of the reference, and of each `ApiTable`. */
export function listGeneratedLinks({ generated, context }: SitePage, t: Translate): string[] {
  const tables = context.blocks.filter((block) => block?.type === 'api');
  const children = listGenerated([...generated, ...tables], t);
  return listNodes({ type: 'root', children }).flatMap((node) => ('url' in node ? node.url : []));
}

function toQuote({ text, label, href }: NonNullable<SitePage['notice']>): RootContent {
  const link = { type: 'link' as const, url: href, children: [toText(label)] };
  return {
    type: 'blockquote',
    children: [{ type: 'paragraph', children: [toText(`${text} `), link] }],
  };
}

/** A page as Markdown that stands alone, with its links resolved. */
export async function writeTwin(
  page: SitePage,
  origin: string,
  context: TwinContext,
): Promise<string> {
  const { model, twin, notice } = page;

  /** A twin is read away from its page, so even `#section` has to name the page. */
  const toAbsolute = (url: string) =>
    isOutsideUrl(url) ? url : origin + (url.startsWith('/') ? '' : model.href) + url;

  function write(children: RootContent[]): string {
    for (const node of listNodes({ type: 'root', children })) {
      if ('url' in node) node.url = toAbsolute(node.url);
      if (node.type === 'text') Object.assign(node, toText(node.value));
    }
    return writeMarkdown(children).trimEnd();
  }
  const renderer: TwinRenderer = {
    ...page.context,
    toAbsolute,
    write: async (block) => write(await describeBlock(block, context)),
  };

  const plan =
    findActivePage(model.navigation, getKey(model.path)).activePage?.plan ?? page.subject?.plan;
  const title = twin.title
    ? await renderTwin(twin.title, renderer)
    : write([{ type: 'heading', depth: 1, children: [toText(model.title)] }]);
  const parts = [
    plan ? `${title} ${writeLine(`(${context.t(`badge.${plan}`)})`)}` : title,
    twin.description
      ? await renderTwin(twin.description, renderer)
      : writeLine(model.description ?? ''),
    notice && write([toQuote(notice)]),
    await renderTwin(twin.body, renderer),
    write(listGenerated(page.generated, context.t)),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
