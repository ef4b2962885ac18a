import { mdxFromMarkdown } from 'mdast-util-mdx';
import { mdxjs } from 'micromark-extension-mdxjs';
import type { Construct, State } from 'micromark-util-types';
import { restOfLine } from '../syntax/marker.js';
import type { Syntax } from '../syntax/parse-markdown.js';

const MDXJS = mdxjs();

/** Keeps the `{#id}` at the end of a heading as text, for `readHeadingIds`. */
function headingIdSyntax(source: string): Construct {
  return {
    name: 'headingId',
    tokenize(effects, ok, nok) {
      let left = 0;
      const inside: State = (code) => {
        if (left-- === 0) {
          effects.exit('data');
          return ok(code);
        }
        effects.consume(code);
        return inside;
      };
      return (code) => {
        left =
          /^\{#[^{}\t]*\}(?=[\s#]*$)/.exec(restOfLine(source, this.now().offset))?.[0].length ?? 0;
        if (left === 0) return nok(code);
        effects.enter('data');
        return inside(code);
      };
    },
  };
}

export function getMdxSyntax(source: string): Syntax {
  return {
    isMdx: true,
    micromarkExtensions: [MDXJS, { text: { ['{'.charCodeAt(0)]: headingIdSyntax(source) } }],
    fromMarkdownExtensions: mdxFromMarkdown(),
  };
}
