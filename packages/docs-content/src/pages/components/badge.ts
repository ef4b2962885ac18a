import type { Properties, Root } from 'hast';
import { listNodes } from '../list-nodes.js';
import type { Problems } from '../problems.js';
import { KINDS } from '../syntax/callout-kinds.js';
import {
  defineComponent,
  isProseBlock,
  listShown,
  part,
  type Component,
} from './define-component.js';
import { oneOf, readProps } from './props.js';

const PROPS = {
  type: oneOf(new Map<string, string>([['neutral', 'neutral'], ...KINDS])).optional(),
};

const toProperties = (type = 'neutral'): Properties => ({
  className: ['vt-badge'],
  dataKind: type,
});

export const Badge: Component = defineComponent({
  props: PROPS,
  example: '<Badge type="success">New</Badge>',
  build({ type }, { children, fail }) {
    const [only, other] = listShown(children);
    if (!only) fail('This Badge has no text.', 'Put it between the tags: <Badge>New</Badge>.');
    const content = only?.type === 'paragraph' && !other ? only.children : children;
    if (content.some(isProseBlock)) {
      fail('A Badge holds only a few words.', 'Keep it on one line: <Badge>New</Badge>.');
    }
    return [part('span', toProperties(type), content)];
  },
});

/** Reads `<vt-badge type="success">`, the form for `.md`, where `<Badge>` is text. */
export function readBadgeElements(root: Root, problems: Problems): void {
  for (const element of listNodes(root)) {
    if (element.type !== 'element' || element.tagName !== 'vt-badge') continue;
    const node = { name: 'Badge', props: element.properties, position: element.position };
    const { type } = readProps(node, PROPS, '<vt-badge type="success">New</vt-badge>', problems);
    Object.assign(element, { tagName: 'span', properties: toProperties(type) });
  }
}
