import { extname } from 'node:path';
import type { CodeBlock, DemoBlock, DemoSource } from '@vitrine/docs-core';
import type { Code, Paragraph, RootContent } from 'mdast';
import type { Asset } from '../../base/model.js';
import { toText } from './write-markdown.js';

function toFence(code: string, language: string, title?: string): Code {
  return { type: 'code', lang: language || 'text', meta: title && `title="${title}"`, value: code };
}

export function toLabel(label: string): Paragraph {
  return { type: 'paragraph', children: [{ type: 'strong', children: [toText(label)] }] };
}

export function describeCode({ html, language, title }: CodeBlock): Code {
  const code = html
    .replace(/<[^>]*>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
  return toFence(code, language, title);
}

/** Every file of every styling, in the language that the demo is written in. */
export async function describeDemo(
  { variants }: DemoBlock,
  label: string,
  assetsByUrl: Map<string, Asset>,
): Promise<RootContent[]> {
  const nodes: RootContent[] = [];
  for (const { styling, sourceUrl } of variants) {
    const asset = assetsByUrl.get(sourceUrl);
    if (!asset) throw new Error(`No demo source is served at ${sourceUrl}.`);
    const { files }: DemoSource = JSON.parse(Buffer.from(await asset.read()).toString());
    nodes.push(toLabel(styling ? `${label} (${styling})` : label));
    for (const { path, code, hidden } of files.TS ?? files.JS ?? []) {
      if (!hidden) nodes.push(toFence(code.replace(/\n$/, ''), extname(path).slice(1), path));
    }
  }
  return nodes;
}
