import type { Node, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { lineOf, type Problems } from '../problems.js';
import { splitOpener } from '../syntax/callout-kinds.js';
import { COLON_FORMS } from '../syntax/component-names.js';
import type { Marker } from '../syntax/marker.js';
import { parseMarkdown } from '../syntax/parse-markdown.js';
import type { PageComponent } from './component-node.js';

/** A title, which ends at a brace that is not escaped, in backticks or in brackets, and then the options. */
const PARTS = /^((?:^\[[^\]]*\]|\\.|`[^`]*`|[^{])*)(.*)$/s;
const OPTION = /[\s,]*([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'{}]+)))?(?=[\s,]|$)[\s,]*/gy;

/** Reads `{title="A" open}`. */
function readOptions(text: string): Record<string, unknown> | undefined {
  if (text === '') return {};
  const inside = text.slice(1, -1).trim();
  const options = [...inside.matchAll(OPTION)];
  if (!text.endsWith('}') || options.map(([all]) => all).join('') !== inside) return undefined;
  return Object.fromEntries(
    options.map(([, name, double, single, bare]) => [name, double ?? single ?? bare ?? true]),
  );
}

/** Reads `:::card Title`, `:::card[Title]{href="…"}` or `:::card{title="Title"}`. */
export function openComponent(marker: Marker, problems: Problems): PageComponent {
  const { name: written, rest } = splitOpener(marker.value);
  const { name = written, titleProp } = COLON_FORMS.get(written.toLowerCase()) ?? {};
  const fail = (message: string, hint: string) =>
    problems.error('component', lineOf(marker), message, hint);

  const [, words = '', options = ''] = PARTS.exec(rest) ?? [];
  const label = words.trim().replace(/^\[(.*)\]$/s, '$1');
  // As a heading, a title such as "1. Install" is not taken for a list.
  const title = label && toString(parseMarkdown(`# ${label}`));
  const props = readOptions(options);
  if (!props) {
    fail(
      `The options ${options} cannot be read.`,
      'Write them as {name="value" other="value"}. In a title, write a brace as \\{.',
    );
  }
  if (title && !titleProp) {
    fail(`:::${written} takes no title.`, `Move "${title}" to a line above it.`);
  } else if (title && titleProp && props?.[titleProp] !== undefined) {
    fail(`This :::${written} has its ${titleProp} twice.`, 'Remove one of them.');
  }
  // Options that cannot be read stand in for the title, so that one mistake is one error.
  const titled = titleProp && (title || !props) && { [titleProp]: title || options };
  return {
    type: 'pageComponent',
    name,
    props: { ...props, ...titled },
    children: [],
    position: marker.position,
  };
}

/** What remark-directive makes of `:::name`. */
interface ContainerDirective extends Node {
  name: string;
  attributes?: Record<string, string | null | undefined> | null;
  children: RootContent[];
}

/** A site's plugins see `:::tabs` first. One that none of them gave a meaning is ours. */
export function fromContainerDirective(node: Node): PageComponent | undefined {
  if (node.type !== 'containerDirective' || node.data) return undefined;
  const { name, attributes, children, position } = node as ContainerDirective;
  const form = COLON_FORMS.get(name.toLowerCase());
  if (!form) return undefined;
  const props = Object.fromEntries(
    Object.entries(attributes ?? {}).map(([key, value]) => [key, value || true]),
  );
  const [label, ...others] = children;
  const hasLabel = label?.data !== undefined && 'directiveLabel' in label.data;
  if (hasLabel) props[form.titleProp ?? 'title'] = toString(label);
  return {
    type: 'pageComponent',
    name: form.name,
    props,
    children: hasLabel ? others : children,
    position,
  };
}
