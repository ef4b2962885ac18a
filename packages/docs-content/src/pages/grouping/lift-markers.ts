import type { Html, RootContent } from 'mdast';
import { lineOf, type Problems } from '../problems.js';
import { markerKind, type Marker } from '../syntax/marker.js';
import { reportDirectivesInText } from './read-directive.js';

const VERBATIM = /<!--.*?(?:-->|$)|<(pre|code|script|style|textarea)[\s>].*?(?:<\/\1>|$)/gs;

/** Some HTML with `_` for each character of its comments and its code, and its lines as they were. */
export function maskVerbatim(html: string): string {
  return html.replace(VERBATIM, (text) => text.replace(/[^\n]/g, '_'));
}

/** Splits HTML at the markers that an author indented along with it. */
export function liftMarkers(node: RootContent, problems: Problems): RootContent[] {
  if (node.type !== 'html') return [node];
  const masked = maskVerbatim(node.value).split('\n');
  const parts: (Html | Marker)[] = [];

  node.value.split('\n').forEach((text, index) => {
    const point = { line: lineOf(node) + index, column: 1, offset: 0 };
    const position = { start: point, end: point };
    const visible = masked[index]?.trim() ?? '';
    if (markerKind(visible)) {
      parts.push({ type: 'marker', value: text.trim(), position });
      return;
    }
    reportDirectivesInText(visible.replace(/<[^<>]*>/g, ''), point.line, problems);
    const last = parts.at(-1);
    if (last?.type === 'html') last.value += `\n${text}`;
    else parts.push({ type: 'html', value: text, position });
  });
  return parts;
}
