import type { RootContent } from 'mdast';
import { lineOf, type Problems } from '../problems.js';
import type { Marker } from '../syntax/marker.js';
import type { Tabs } from './nodes.js';

const STORAGE_KEY = /\sstorageKey\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/i;

/** Reads a `<codeblock>` line and what stands between it and its end. */
export function readTabs(marker: Marker, content: RootContent[], problems: Problems): Tabs {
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
  return { type: 'tabs', ...(storageKey && { storageKey }), fences, position: marker.position };
}
