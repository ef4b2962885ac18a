import type { TocEntry } from '@vitrine/docs-core';
import { slug } from 'github-slugger';
import type { Element, Parents } from 'hast';
import type { Directive } from '../../base/directive.js';
import { lineOf, type Problems } from '../problems.js';
import { createElement, textOf } from './elements.js';

const SHELL_PREFIX = 'vt-';

interface AnchorSources {
  /** The title's heading, the description and the body. */
  trees: Parents[];
  titleHeading: Element | undefined;
  title: string | undefined;
  directives: Directive[];
}

/** Gives an id to each heading and demo: first those that the author chose, then demos, then slugs. */
export function assignAnchors(
  { trees, titleHeading, title, directives }: AnchorSources,
  problems: Problems,
): { titleId: string; toc: TocEntry[]; anchors: string[] } {
  const elements = trees.flatMap((tree) => listElements(tree, false));
  const ids = reserveWrittenIds(elements, problems);

  const folded = new Set([...ids].map((id) => id.toLowerCase()));
  const nextDemoId = createCounter((id) => folded.has(id.toLowerCase()));
  // A playground comes last, so that adding one changes no demo's anchor.
  const isLast = ({ kind }: Directive) => Number(kind === 'playground');
  for (const directive of directives.toSorted((a, b) => isLast(a) - isLast(b))) {
    const hasAnchor = directive.kind === 'demo' || directive.kind === 'playground';
    const base = directive.name.replace(/\s+/g, '-') || 'demo';
    directive.id = hasAnchor ? nextDemoId(base, 'demo') : base;
    if (!hasAnchor) continue;
    ids.add(directive.id);
    folded.add(directive.id.toLowerCase());
  }

  // Ids are case-sensitive, so "## Basic" keeps the slug that links expect beside a demo "Basic".
  const nextSlug = createCounter((id) => ids.has(id));
  const claim = (text: string) => {
    const base = slug(text);
    const id = nextSlug(/[\p{L}\p{N}]/u.test(base) ? base : 'section', 'section');
    ids.add(id);
    return id;
  };

  const toc: TocEntry[] = [];
  for (const { element, isInControl } of elements) {
    if (!/^h[1-6]$/.test(element.tagName)) continue;
    const text = textOf(element);
    const id = String((element.properties.id ||= claim(text)));
    const depth = Number(element.tagName[1]);
    if (text && (depth === 2 || depth === 3)) toc.push({ id, text, depth });
    if (element === titleHeading || isInControl) continue;
    const link = { className: ['vt-anchor'], href: `#${id.replaceAll('%', '%25')}` };
    element.children.push(createElement('a', link, { labels: { ariaLabel: 'page.headingLink' } }));
  }

  const titleId = titleHeading ? String(titleHeading.properties.id) : claim(title ?? 'title');
  return { titleId, toc, anchors: [...ids] };
}

interface Found {
  element: Element;
  /** Whether a link inside it would be a control within a control. */
  isInControl: boolean;
}

function listElements(node: Parents, isInControl: boolean, found: Found[] = []): Found[] {
  if (node.type === 'element') found.push({ element: node, isInControl });
  const isControl = node.type === 'element' && ['a', 'button', 'summary'].includes(node.tagName);
  for (const child of node.children) {
    if (child.type === 'element') listElements(child, isInControl || isControl, found);
  }
  return found;
}

function reserveWrittenIds(elements: Found[], problems: Problems): Set<string> {
  const lines = new Map<string, number>();
  for (const { element } of elements) {
    const { id: written, name } = element.properties;
    const id = String(written || (element.tagName === 'a' && name) || '');
    if (!id) continue;
    const line = lineOf(element);
    const first = lines.get(id);
    if (first !== undefined) {
      problems.error(
        'id',
        line,
        `The id "${id}" is already used on ${problems.describe(first, line)}.`,
        'Give one of them another id.',
      );
    } else if (id.startsWith(SHELL_PREFIX)) {
      problems.error(
        'id',
        line,
        `The id "${id}" starts with "${SHELL_PREFIX}", which is kept for the site's own elements.`,
        'Choose another id.',
      );
    }
    if (!lines.has(id)) lines.set(id, line);
  }
  return new Set(lines.keys());
}

/** Numbers repeats as GitHub does: `setup`, `setup-1`, `setup-2`. */
function createCounter(isTaken: (id: string) => boolean) {
  const counts = new Map<string, number>();
  return (wanted: string, prefix: string) => {
    const base = `${wanted}-`.startsWith(SHELL_PREFIX) ? `${prefix}-${wanted}` : wanted;
    let count = counts.get(base) ?? 0;
    const id = () => (count === 0 ? base : `${base}-${count}`);
    while (isTaken(id())) count++;
    counts.set(base, count);
    return id();
  };
}
