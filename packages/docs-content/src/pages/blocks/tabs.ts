import { toLabel } from '../../base/write-markdown.js';
import type { BlockKind } from './block-kind.js';

export const tabs: BlockKind<'tabs'> = {
  read: ({ storageKey, initial }) => ({
    block: { type: 'tabs', ...(storageKey && { storageKey }), ...(initial > 0 && { initial }) },
    twin: (children) => children,
  }),
};

export const tab: BlockKind<'tab'> = {
  read: ({ label }) => ({
    block: { type: 'tab', label },
    search: { text: label },
    twin: (children) => [toLabel(label), ...children],
  }),
};
