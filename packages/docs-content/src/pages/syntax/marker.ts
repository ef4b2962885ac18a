import type { Literal } from 'mdast';
import type { Extension as FromMarkdownExtension } from 'mdast-util-from-markdown';
import { markdownLineEnding } from 'micromark-util-character';
import type { Construct, Extension, State } from 'micromark-util-types';
import { opensCallout } from './callout-kinds.js';
import { opensComponent } from './component-names.js';

/** A whole line that is a directive, or that opens or closes a callout, a component or a tab group. */
export interface Marker extends Literal {
  type: 'marker';
}

declare module 'mdast' {
  interface RootContentMap {
    marker: Marker;
  }
  interface BlockContentMap {
    marker: Marker;
  }
}

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    marker: 'marker';
  }
}

/** Loose on purpose: a line that was meant as a marker gets an error, and is not shown as prose. */
const PATTERNS = {
  calloutEnd: /^:{3,}\s*$/,
  callout: /^:{3,}\s*\p{L}/u,
  tabsEnd: /^<\/codeblock\s*>\s*$/,
  tabs: /^<codeblock(\s[^<>]*)?>\s*$/,
  directive: new RegExp(
    [
      /^\{+\s*["'“‘](demo|component|playground)["'”’]/,
      /^\{\{\s*["']?(demo|component|playground)\s*:/,
      /^\{\{.*"(demo|component|playground)"\s*:/,
      /^\{\{\s*["'“‘]include["'”’]\s*:/,
      /^\{\{.*"include"\s*:/,
      /^\{\{\s*"\w+"\s*:\s*"[^"]*\.[jt]sx?"/,
    ]
      .map((pattern) => pattern.source)
      .join('|'),
    'i',
  ),
  api: /^\{\{\s*["'“‘]api["'”’]\s*:/,
};

export type MarkerKind = 'calloutEnd' | 'callout' | 'tabsEnd' | 'tabs' | 'directive' | 'api';

export function markerKind(line: string): MarkerKind | undefined {
  return (Object.keys(PATTERNS) as MarkerKind[]).find((kind) => PATTERNS[kind].test(line));
}

export function restOfLine(source: string, offset: number): string {
  const end = source.indexOf('\n', offset);
  return source.slice(offset, end === -1 ? undefined : end);
}

/**
 * Makes a marker a block of its own, as a heading is: it needs no blank line around it. With
 * `sharesColons`, a `:::name` that is no callout of ours is left to a plugin.
 */
export function markerSyntax(source: string, sharesColons: boolean): Extension {
  return lineSyntax(source, ':<{', (line) => {
    const kind = markerKind(line);
    return kind !== undefined && !(sharesColons && kind === 'callout' && !opensCallout(line));
  });
}

/** Tried after a plugin's syntax, for the lines of our components that it cannot read: `:::tab macOS`. */
export function leftoverSyntax(source: string): Extension {
  return lineSyntax(source, ':', (line) => markerKind(line) === 'callout' && opensComponent(line));
}

function lineSyntax(
  source: string,
  starts: string,
  isMarker: (line: string) => boolean,
): Extension {
  const marker: Construct = {
    name: 'marker',
    tokenize(effects, ok, nok) {
      const inside: State = (code) => {
        if (code === null || markdownLineEnding(code)) {
          effects.exit('marker');
          return ok(code);
        }
        effects.consume(code);
        return inside;
      };
      return (code) => {
        if (!isMarker(restOfLine(source, this.now().offset))) return nok(code);
        effects.enter('marker');
        return inside(code);
      };
    },
  };
  return { flow: Object.fromEntries([...starts].map((text) => [text.charCodeAt(0), marker])) };
}

export const markerFromMarkdown: FromMarkdownExtension = {
  enter: {
    marker(token) {
      this.enter({ type: 'marker', value: this.sliceSerialize(token).trim() }, token);
    },
  },
  exit: {
    marker(token) {
      this.exit(token);
    },
  },
};
