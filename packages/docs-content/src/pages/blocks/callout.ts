import { findNearest, type CalloutKind } from '@vitrine/docs-core';
import type { Blockquote, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { toLabel } from '../../base/write-markdown.js';
import { lineOf, type Problems } from '../problems.js';
import { KINDS, splitOpener } from '../syntax/callout-kinds.js';
import { COLON_FORMS } from '../syntax/component-names.js';
import type { Marker } from '../syntax/marker.js';
import { parseMarkdown } from '../syntax/parse-markdown.js';
import type { BlockKind, NodeOf } from './block-kind.js';

type Callout = NodeOf<'callout'>;

const ALERTS: Record<CalloutKind, string> = {
  info: '[!NOTE]',
  success: '[!TIP]',
  warning: '[!WARNING]',
  error: '[!CAUTION]',
};

export function toAlert(
  kind: CalloutKind,
  title: string | undefined,
  content: RootContent[],
): Blockquote {
  const children = [
    { type: 'html', value: ALERTS[kind] },
    ...(title ? [toLabel(title)] : []),
    ...content,
  ];
  return { type: 'blockquote', children: children as Blockquote['children'] };
}

export const callout: BlockKind<'callout'> = {
  read: ({ kind, title }) => ({
    block: { type: 'callout', kind, ...(title && { title }) },
    search: { text: title },
    twin: (children) => [toAlert(kind, title, children)],
  }),
};

/** Reads `:::warning Title`, `:::warning[Title]` or `:::warning{title="Title"}`. */
export function openCallout(marker: Marker, problems: Problems): Callout {
  const { name, rest } = splitOpener(marker.value);
  const kind = KINDS.get(name.toLowerCase());
  if (!kind) {
    const nearest = findNearest(name, [...KINDS.keys(), ...COLON_FORMS.keys()]);
    problems.error(
      'callout',
      lineOf(marker),
      `There is no callout of the kind "${name}".`,
      nearest
        ? `Did you mean :::${nearest}?`
        : 'Use :::info, :::success, :::warning or :::error. A title goes after a space.',
    );
  }

  const wrapped = /^(?:\[(.*)\]|\{\s*title\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'}]+))\s*\})$/s.exec(
    rest,
  );
  if (!wrapped && rest.startsWith('{')) {
    problems.error(
      'callout',
      lineOf(marker),
      `The callout's options ${rest} cannot be read.`,
      `The only option is a title: :::${name}{title="Before you start"}.`,
    );
  }
  const written = wrapped ? wrapped.slice(1).join('') : rest;
  // As a heading, a title such as "1. Install" is not taken for a list.
  const title = written && toString(parseMarkdown(`# ${written}`));
  return {
    type: 'callout',
    kind: kind ?? 'info',
    ...(title && { title }),
    children: [],
    position: marker.position,
  };
}

/** The callout that a quote starting with `[!NOTE]` or its kin stands for. */
export function readAlert(
  quote: Blockquote,
  source: string,
  problems: Problems,
): Callout | undefined {
  const [paragraph] = quote.children;
  if (paragraph?.type !== 'paragraph') return undefined;
  const [text] = paragraph.children;
  if (text?.type !== 'text' || source[text.position?.start.offset ?? -1] === '\\') return undefined;
  const [label, name = ''] = /^\[!([A-Za-z]+)\]/.exec(text.value) ?? [];
  if (!label) return undefined;

  // On GitHub, where this form comes from, a caution is the gravest kind.
  const kind = /^caution$/i.test(name) ? 'error' : KINDS.get(name.toLowerCase());
  if (!kind) {
    problems.error(
      'callout',
      lineOf(quote),
      `There is no callout of the kind "${name}".`,
      'Use [!NOTE], [!TIP], [!IMPORTANT], [!WARNING] or [!CAUTION].',
    );
  }
  text.value = text.value.slice(label.length).trimStart();
  if (text.value === '') paragraph.children.shift();
  if (paragraph.children[0]?.type === 'break') paragraph.children.shift();
  return {
    type: 'callout',
    kind: kind ?? 'info',
    children: quote.children.slice(paragraph.children.length === 0 ? 1 : 0),
    position: quote.position,
  };
}
