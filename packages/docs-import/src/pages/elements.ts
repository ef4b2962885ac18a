import { FileValue } from '../static/values.js';
import type { Element, Rewrite, Tool } from './tool.js';
import { endOf, replace, startOf, type Draft } from './draft.js';
import { listUrlAttributes, rewriteAttribute } from './links.js';
import { toAttribute, toOpeningTag } from './markdown.js';
import type { PageScope } from './page-scope.js';
import type { JsxNode } from './read-element.js';
import { carryAsset } from './urls.js';

/** Replaces an element's tags, and tells whether its content is still in the page. */
function apply(draft: Draft, node: JsxNode, rewrite: Rewrite): boolean {
  const [start, end] = [startOf(node), endOf(node)];
  if ('markdown' in rewrite) {
    replace(draft, start, end, rewrite.markdown);
    return false;
  }
  const { tag, before } = rewrite;
  const props = ('props' in rewrite && rewrite.props) || {};
  const last = node.attributes.at(-1);
  const openEnd = draft.text.indexOf('>', last ? endOf(last) : start) + 1;
  const gap = node.type === 'mdxJsxFlowElement' ? '\n\n' : ' ';
  const opening =
    [tag && toOpeningTag(tag, props), before].filter(Boolean).join(gap) + (before ? gap : '');
  const closing = tag ? `</${tag}>` : '';
  if (node.children.length === 0) {
    replace(
      draft,
      start,
      end,
      tag && !before ? toOpeningTag(tag, props, ' />') : (opening + closing).trim(),
    );
    return false;
  }
  replace(draft, start, openEnd, opening);
  replace(draft, draft.text.lastIndexOf('<', end - 1), end, closing);
  return true;
}

function toStyleObject(css: string): Record<string, string> {
  const declarations = [...css.matchAll(/([\w-]+)\s*:((?:\([^)]*\)|[^;])+)/g)];
  const toKey = (name: string) =>
    name.startsWith('--')
      ? name
      : name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(
    declarations.map(([, name = '', value = '']) => [toKey(name), value.trim()]),
  );
}

/** Keeps an element as it is, with what it needs. A prop that cannot be carried is left out. */
function keep(draft: Draft, scope: PageScope, node: JsxNode, { props }: Element): void {
  const tag = node.name ?? '';
  const urls = new Map(listUrlAttributes(tag));
  for (const attribute of node.attributes) {
    const [start, end] = [startOf(attribute), endOf(attribute)];
    const write = (text: string) => draft.edits.push({ start, end, text });
    const name = attribute.type === 'mdxJsxAttribute' ? attribute.name : '';
    const value = props[name];
    const isImage = urls.get(name);
    const isCode = !name || (attribute.value !== null && typeof attribute.value === 'object');

    if (isImage !== undefined && value instanceof FileValue)
      write(toAttribute(name, carryAsset(draft, value.path)));
    else if (isImage !== undefined && typeof value === 'string') {
      const url = rewriteAttribute(draft, start, name, value, isImage);
      if (url !== value || isCode) write(url === undefined ? '' : toAttribute(name, url));
    } else if (isCode) {
      const open = draft.text.indexOf('{', start) + 1;
      const code = draft.text.slice(open, end - 1);
      const obstacle = name ? scope.need(code, open) : scope.need(`{${code}}`, open - 1);
      if (!obstacle) continue;
      write('');
      draft.note(
        start,
        'code',
        `${name ? `The prop "${name}"` : 'A spread'} of <${tag}> is left out, as ${obstacle}.`,
      );
    } else if (name === 'style' && typeof value === 'string' && /^[a-z]/.test(tag))
      write(toAttribute(name, toStyleObject(value)));
    else if (/^(class|for)$/.test(name) && /^[a-z][^-.]*$/.test(tag))
      write(toAttribute(name === 'for' ? 'htmlFor' : 'className', value));
    else if (/^(client:|is:raw|slot$)/.test(name)) write('');
  }
}

/** Rewrites one element, and tells whether its content is still in the page. */
export function rewriteElement(
  draft: Draft,
  scope: PageScope,
  node: JsxNode,
  element: Element,
  tool: Tool,
): boolean {
  const rule = Object.hasOwn(tool.components, element.name)
    ? tool.components[element.name]
    : undefined;
  const rewrite = rule?.(element);
  if (rewrite) return apply(draft, node, rewrite);

  const tag = node.name ?? '';
  const isOurs = draft.page.text !== undefined && /^Cards?$/.test(tag);
  const obstacle =
    isOurs || /^([a-z][^.]*)?$/.test(tag) ? undefined : scope.need(tag, startOf(node));
  if (!obstacle) {
    keep(draft, scope, node, element);
    return true;
  }
  const reason = rule ? 'this use of it has no counterpart' : obstacle;
  const opening = draft.text.slice(
    startOf(node),
    draft.text.indexOf(
      '>',
      endOf(node.attributes.at(-1) ?? { position: undefined }) || startOf(node),
    ) + 1,
  );
  const shown = opening.length <= 120 ? opening : `<${tag}>`;
  const rest = node.children.length > 0 ? ' Its content is kept.' : '';
  draft.note(startOf(node), 'component', `${shown} is left out, as ${reason}.${rest}`);
  return apply(draft, node, {});
}
