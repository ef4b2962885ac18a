import { markdownLineEnding } from 'micromark-util-character';
import { htmlBlockNames, htmlRawNames } from 'micromark-util-html-tag-name';
import type { Construct, Extension, State } from 'micromark-util-types';
import { isElementName } from './element-names.js';
import { markerKind, restOfLine } from './marker.js';

const TAG_START = /^<(\/?)([A-Za-z][\w-]*)(?=[\s>]|\/>|$)/;
const LONE_TAG = /^<\/?[\w-]+(?:\s(?:"[^"]*"|'[^']*'|[^"'<>])*)?\/?>\s*$/;
const BARE_TAG_THEN_WORDS = /^<\w+> +[^\s<]/;
const FENCE = /^(```|~~~)/;
const VERBATIM_EDGE = /<!--|-->|<\/?(?:pre|script|style|textarea)(?![\w-])/g;

/**
 * Replaces CommonMark's HTML block, which swallows too much. Here `<Dialog>`, or a `<script>` that
 * is never closed, starts a paragraph; and a marker or a fence ends a block as a blank line does.
 */
export function htmlBlockSyntax(source: string): Extension {
  const lastClosers = new Map<string, number>();
  const isClosedAfter = (closer: string, offset: number) => {
    const last = lastClosers.get(closer) ?? source.lastIndexOf(closer);
    lastClosers.set(closer, last);
    return last > offset;
  };

  const htmlBlock: Construct = {
    name: 'htmlBlock',
    concrete: true,
    tokenize(effects, ok, nok) {
      const line = () => restOfLine(source, this.now().offset);
      const isLazy = () => Boolean(this.parser.lazy[this.now().line]);
      /** What ends the block in place of a blank line. */
      let closer: string | undefined;
      let isClosed = false;
      let isVerbatim = false;

      const endsBlock = (text: string) => {
        const content = text.replace(/^ {0,3}/, '');
        return text.trim() === '' || (!isVerbatim && (FENCE.test(content) || markerKind(content)));
      };
      const nextLine: Construct = {
        partial: true,
        tokenize: (lookahead, continues, stops) => (ending) => {
          lookahead.enter('lineEnding');
          lookahead.consume(ending);
          lookahead.exit('lineEnding');
          return (code) =>
            code === null || isLazy() || (!closer && endsBlock(line()))
              ? stops(code)
              : continues(code);
        },
      };

      const lineStart: State = (code) => {
        if (markdownLineEnding(code)) return lineEnd(code);
        const text = line();
        isClosed = closer !== undefined && text.includes(closer);
        const edge = text.match(VERBATIM_EDGE)?.at(-1);
        if (edge) isVerbatim = edge !== '-->' && !edge.startsWith('</');
        effects.enter('htmlFlowData');
        return data(code);
      };
      const data: State = (code) => {
        if (code === null || markdownLineEnding(code)) {
          effects.exit('htmlFlowData');
          return lineEnd(code);
        }
        effects.consume(code);
        return data;
      };
      const lineEnd: State = (code) =>
        code === null || isClosed ? end(code) : effects.attempt(nextLine, lineStart, end)(code);
      const end: State = (code) => {
        effects.exit('htmlFlow');
        return ok(code);
      };

      return (code) => {
        const text = line();
        const [, slash, name = ''] = TAG_START.exec(text) ?? [];
        if (text.startsWith('<!--')) closer = '-->';
        else if (!slash && htmlRawNames.includes(name)) closer = `</${name}>`;

        const starts = closer
          ? isClosedAfter(closer, this.now().offset)
          : isElementName(name) &&
            (htmlBlockNames.includes(name) ||
              ((!this.interrupt || isLazy()) && LONE_TAG.test(text)));
        const isMention =
          BARE_TAG_THEN_WORDS.test(text) && !isClosedAfter(`</${name}>`, this.now().offset);
        if (!starts || isMention) return nok(code);
        effects.enter('htmlFlow');
        if (!this.interrupt) return lineStart(code);
        effects.consume(code);
        return end;
      };
    },
  };
  return { disable: { null: ['htmlFlow'] }, flow: { ['<'.charCodeAt(0)]: htmlBlock } };
}
