import type { RootContent } from 'mdast';
import { toText, writeMarkdown } from '../base/write-markdown.js';
import type { Twin } from './parsed-page.js';
import type { RenderContext } from './render/context.js';

export interface TwinRenderer extends RenderContext {
  toAbsolute(url: string): string;
  /** The Markdown of a block that is compiled after its page. */
  write(block: RenderContext['blocks'][number]): Promise<string>;
}

const escapeUrl = (url: string) =>
  url.replace(/[\s<>|\\]/g, encodeURIComponent).replace(/[()]|&(?=#?\w+;)/g, '\\$&');

export function writeLine(text: string): string {
  return writeMarkdown([
    { type: 'paragraph', children: [toText(text)] } satisfies RootContent,
  ]).trimEnd();
}

/** Fills the gaps of a parsed twin with the URLs, strings and demos of one language. */
export async function renderTwin(twin: Twin, context: TwinRenderer): Promise<string> {
  const { t, resolveLink, resolveImage, toAbsolute } = context;
  let text = '';
  for (const part of twin) {
    if (typeof part === 'string') text += part;
    else if ('link' in part) text += escapeUrl(toAbsolute(resolveLink(part.link)));
    else if ('image' in part) text += escapeUrl(toAbsolute(resolveImage(part.image).src));
    else if ('badge' in part) text += writeLine(`(${t(part.badge)})`);
    else {
      const block = (await context.write(context.blocks[part.directive])).trimEnd();
      // In a quote or a list, each of its lines starts as the first does.
      const indent = text.slice(text.lastIndexOf('\n') + 1).replace(/[^>]/g, ' ');
      text += block.replace(
        /\n(.?)/g,
        (_, first: string) => `\n${first ? indent : indent.trimEnd()}${first}`,
      );
      if (!block && !indent) text = text.replace(/\n\n$/, '');
    }
  }
  return text.trim();
}
