import { extname } from 'node:path';
import type { DemoSource } from '@vitrine/docs-core';
import type { RootContent } from 'mdast';
import { toFence, toLabel } from '../../base/write-markdown.js';
import type { BlockKind, Reading } from './block-kind.js';

const read = ({ index }: { index: number }): Reading => ({ block: { type: 'directive', index } });

export const demo: BlockKind<'demo'> = {
  read: (node) => ({ ...read(node), search: { code: node.code } }),
  /** Every file of every styling, in the language that the demo is written in. */
  async describe({ name, variants }, { t, assetsByUrl }) {
    const label = t('demo.label', { name });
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
  },
};

/** It shows no source, and so has no text. */
export const component: BlockKind<'component'> = { read };
