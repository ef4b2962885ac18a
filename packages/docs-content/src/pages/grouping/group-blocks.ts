import type { Parent, Root, RootContent } from 'mdast';
import type { Directive } from '../../base/directive.js';
import { openCallout, readAlert } from '../blocks/callout.js';
import { readTabs } from '../blocks/code-tabs.js';
import { checkDepth } from '../limits.js';
import { lineOf, type Problems } from '../problems.js';
import { markerKind, type Marker } from '../syntax/marker.js';
import { liftMarkers } from './lift-markers.js';
import { readDirective } from './read-directive.js';

const CONTAINERS = new Set(['blockquote', 'list', 'listItem', 'footnoteDefinition']);

/** Turns the markers of a tree into callouts, tab groups and directives, and returns the last. */
export function groupBlocks(tree: Root, source: string, problems: Problems): Directive[] {
  const directives: Directive[] = [];

  function reportStray(closer: Marker) {
    problems.error(
      markerKind(closer.value) === 'tabsEnd' ? 'code-block' : 'callout',
      lineOf(closer),
      `This ${closer.value} closes nothing.`,
      'Remove it, or add the opening line above, indented as far as this one.',
    );
  }

  /**
   * Returns the unmatched closers at the very end of `parent`, for its own parent to match:
   * Prettier indents a `:::` that follows a list into the last item.
   */
  function group(parent: Parent): Marker[] {
    const result: RootContent[] = [];
    const open: { marker: Marker; start: number }[] = [];
    let strays: Marker[] = [];

    function finish({ marker, start }: (typeof open)[number], isClosed: boolean) {
      const isTabs = markerKind(marker.value) === 'tabs';
      if (!isClosed) {
        problems.error(
          isTabs ? 'code-block' : 'callout',
          lineOf(marker),
          `This ${isTabs ? '<codeblock>' : 'callout'} is never closed.`,
          `End it with ${isTabs ? '</codeblock>' : ':::'} on a line of its own, indented as far as this one.`,
        );
      }
      if (!isTabs) {
        const children = result.splice(start);
        result.push({ ...openCallout(marker, problems), children });
      } else if (isClosed) {
        result.push(readTabs(marker, result.splice(start), problems));
      }
    }

    function close(closer: Marker) {
      const wanted = markerKind(closer.value) === 'tabsEnd' ? 'tabs' : 'callout';
      const index = open.findLastIndex(({ marker }) => markerKind(marker.value) === wanted);
      if (index === -1) strays.push(closer);
      else
        for (const entry of open.splice(index).reverse())
          finish(entry, markerKind(entry.marker.value) === wanted);
    }

    for (const node of parent.children.flatMap((child) => liftMarkers(child, problems))) {
      const kind = node.type === 'marker' ? markerKind(node.value) : undefined;
      if (node.type === 'marker' && (kind === 'calloutEnd' || kind === 'tabsEnd')) {
        close(node);
        continue;
      }
      strays.forEach(reportStray);
      strays = [];

      if (node.type !== 'marker') {
        const closers = CONTAINERS.has(node.type) && 'children' in node ? group(node) : [];
        result.push((node.type === 'blockquote' && readAlert(node, source, problems)) || node);
        closers.forEach(close);
      } else if (kind === 'directive') {
        const directive = readDirective(node.value, lineOf(node), problems);
        if (directive) result.push({ type: directive.kind, index: directives.push(directive) - 1 });
      } else {
        checkDepth(open.push({ marker: node, start: result.length }), lineOf(node));
      }
    }

    for (const entry of open.reverse()) finish(entry, false);
    parent.children = result;
    return strays;
  }

  group(tree).forEach(reportStray);
  return directives;
}
