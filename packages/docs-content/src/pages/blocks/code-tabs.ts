import type { CodeTabsBlock } from '@vitrine/docs-core';
import type { RootContent } from 'mdast';
import { toFence, toLabel } from '../../base/write-markdown.js';
import { lineOf, type Problems } from '../problems.js';
import type { Marker } from '../syntax/marker.js';
import type { BlockKind, NodeOf } from './block-kind.js';
import { compileFence, optionsOf } from './code.js';

const STORAGE_KEY = /\sstorageKey\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/i;

/** Reads a `<codeblock>` line and what stands between it and its end. */
export function readTabs(
  marker: Marker,
  content: RootContent[],
  problems: Problems,
): NodeOf<'code-tabs'> {
  const storageKey = STORAGE_KEY.exec(marker.value)?.slice(1).join('');
  if (!/^<codeblock\s*>$/.test(marker.value.replace(STORAGE_KEY, ''))) {
    problems.warn(
      'code-block',
      lineOf(marker),
      'This <codeblock> has an attribute that has no effect.',
      'Its only attribute is storageKey: <codeblock storageKey="package-manager">.',
    );
  }

  const fences = content.filter((node) => node.type === 'code');
  const stranger = content.find(
    (node) => node.type !== 'code' && !(node.type === 'html' && /^<!--.*-->$/s.test(node.value)),
  );
  if (stranger || fences.length === 0) {
    problems.error(
      'code-block',
      lineOf(stranger ?? marker),
      'A <codeblock> must hold code fences, and nothing else.',
      'Write a fence for each tab, such as ```bash npm, and move other text outside.',
    );
  }
  return {
    type: 'code-tabs',
    ...(storageKey && { storageKey }),
    fences,
    position: marker.position,
  };
}

export const codeTabs: BlockKind<'code-tabs'> = {
  async read({ storageKey, fences }, { problems }) {
    const tabs: CodeTabsBlock['tabs'] = [];
    const twin: RootContent[] = [];
    const labels = new Set<string>();
    for (const fence of fences) {
      const options = optionsOf(fence);
      const label = options.words.join(' ') || options.title || options.language;
      if (labels.has(label)) {
        problems.error(
          'code-block',
          lineOf(fence),
          `Two tabs of this <codeblock> have the label "${label}".`,
          'Give each a label of its own after the language: ```bash npm.',
        );
      }
      labels.add(label);
      // A title that names the tab need not be said again under it.
      const title = options.title === label ? undefined : options.title;
      tabs.push({ label, code: await compileFence(fence, { ...options, title }, problems) });
      twin.push(toLabel(label), toFence(fence.value, options.language, options.title));
    }
    return {
      block: { type: 'code-tabs', ...(storageKey && { storageKey }), tabs },
      search: { code: fences.map(({ value }) => value).join('\n') },
      twin: () => twin,
    };
  },
};
