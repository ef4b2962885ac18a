import type { List, ListItem, PhrasingContent, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { defineComponent, listShown, part, type Component, type Part } from './define-component.js';

/** A name ends at the first space that is not in backticks, in bold or in a link. */
function splitLine(line: PhrasingContent[]): [name: PhrasingContent[], comment: PhrasingContent[]] {
  const index = line.findIndex((node) => node.type === 'text' && /\s/.test(node.value));
  const node = line[index];
  if (node?.type !== 'text') return [line, []];
  const at = node.value.search(/\s/);
  return [
    [...line.slice(0, index), { type: 'text', value: node.value.slice(0, at) }],
    [{ type: 'text', value: node.value.slice(at) }, ...line.slice(index + 1)],
  ];
}

function toEntry({ children, position }: ListItem): Part {
  const [first, ...others] = children;
  const [name, comment] = splitLine(first?.type === 'paragraph' ? first.children : []);
  const inside = (first?.type === 'paragraph' ? others : children).map((node) =>
    node.type === 'list' ? toTree(node) : node,
  );
  const written = toString(name);
  const hasEntries = children.some(({ type }) => type === 'list');
  const isFolder = hasEntries || written.endsWith('/');
  // The slash says "folder" where the icon cannot: to a screen reader, and in the twin.
  if (isFolder && !written.endsWith('/')) name.push({ type: 'text', value: '/' });

  const dataEntry = isFolder ? 'folder' : /^(\.{3}|…)$/.test(written) ? 'more' : 'file';
  const row: RootContent[] = [
    part('span', { dataEntry }, name),
    ...(comment.length > 0 ? [part('small', {}, comment)] : []),
  ];
  const content = hasEntries
    ? [part('details', { open: true }, [part('summary', {}, row), ...inside])]
    : [...row, ...inside];
  return { ...part('li', {}, content), position };
}

const toTree = (list: List): Part => part('ul', {}, list.children.map(toEntry));

export const Files: Component = defineComponent({
  props: {},
  example: '<Files>',
  build(_, { children, fail }) {
    const shown = listShown(children);
    const stranger = shown.find(({ type }) => type !== 'list');
    if (stranger || shown.length === 0) {
      fail(
        'Files must hold a list, and nothing else.',
        'Write a line such as "- src/" for each entry, and indent what a folder holds.',
        stranger,
      );
    }
    const trees = shown.map((node) => (node.type === 'list' ? toTree(node) : node));
    // Paths read from the left in every language, as code does.
    return [part('div', { className: ['vt-files'], dir: 'ltr' }, trees)];
  },
});
