import { getStartValues, writePlaygroundCode, type Control } from '@vitrine/docs-core';
import type { ListItem } from 'mdast';
import { toFence, toLabel, toText } from '../../base/write-markdown.js';
import type { BlockKind } from './block-kind.js';

function toItem({ name, kind, options = [], description }: Control): ListItem {
  const choices = options.map((option) => JSON.stringify(option)).join(' | ');
  const type = kind === 'choice' ? choices : kind === 'text' || kind === 'color' ? 'string' : kind;
  const code = { type: 'inlineCode', value: `${name}: ${type}` } as const;
  const children = description ? [code, toText(` ${description}`)] : [code];
  return { type: 'listItem', spread: false, children: [{ type: 'paragraph', children }] };
}

export const playground: BlockKind<'playground'> = {
  read: ({ index, name, props }) => ({
    block: { type: 'directive', index },
    search: { text: `${name} playground`, code: props.join(' ') },
  }),
  /** The code that it starts with, and what each control can be. */
  describe(block, { t }) {
    const { name, controls } = block;
    const code = writePlaygroundCode(block, getStartValues(controls), 'file');
    return [
      toLabel(t('playground.label', { name })),
      toFence(code.trimEnd(), 'tsx'),
      ...(controls.length > 0
        ? [{ type: 'list' as const, spread: false, children: controls.map(toItem) }]
        : []),
    ];
  },
};
