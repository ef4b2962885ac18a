import { createHighlighterCore } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import { bundledLanguagesInfo } from 'shiki/langs';
import { EncodedTokenMetadata, type StateStack } from 'shiki/textmate';
import { classOfColor, THEME } from './theme.js';

export interface Token {
  text: string;
  /** Empty for plain text. */
  className: string;
}

/** What is still open at the end of a line, such as a comment. `null` before the first. */
export type GrammarState = StateStack | null;

export interface Grammar {
  id: string;
  tokenize(line: string, state: GrammarState): { tokens: Token[]; state: GrammarState };
}

/** A longer line stays plain. A time limit would make the output depend on the machine's load. */
const MAX_LINE_LENGTH = 1000;

const EXTRA_ALIASES: Record<string, string> = { svg: 'xml', env: 'dotenv', patch: 'diff' };

// Native regular expressions take less than half the CPU of the WebAssembly engine. The target is
// fixed so that every version of Node gives the same tokens.
const engine = createJavaScriptRegexEngine({ target: 'ES2024', forgiving: true, cache: new Map() });

const grammars = new Map<string, Promise<Grammar>>();

function findLanguage(name: string) {
  const wanted = Object.hasOwn(EXTRA_ALIASES, name) ? EXTRA_ALIASES[name] : name;
  return bundledLanguagesInfo.find(({ id, aliases }) => id === wanted || aliases?.includes(name));
}

export const hasGrammar = (name: string): boolean => findLanguage(name) !== undefined;

/** The grammar of a language name or alias, loaded on first use. */
export function loadGrammar(name: string): Promise<Grammar> | undefined {
  const info = findLanguage(name);
  if (!info) return undefined;
  const grammar = grammars.get(info.id) ?? createGrammar(info);
  grammars.set(info.id, grammar);
  return grammar;
}

async function createGrammar(info: (typeof bundledLanguagesInfo)[number]): Promise<Grammar> {
  // Grammars that share a highlighter inject rules into each other, so a block's tokens would
  // depend on which pages came before it.
  const highlighter = await createHighlighterCore({
    engine,
    themes: [THEME],
    langs: [info.import],
    warnings: false,
  });
  const classes = highlighter.setTheme('classes').colorMap.map(classOfColor);
  const grammar = highlighter.getLanguage(info.id);

  return {
    id: info.id,
    tokenize(line, state) {
      if (line.length > MAX_LINE_LENGTH) return { tokens: [{ text: line, className: '' }], state };
      // Pairs of a start and its metadata.
      const { tokens: pairs, ruleStack } = grammar.tokenizeLine2(line, state, 0);
      const tokens: Token[] = [];
      for (let index = 0; index < pairs.length; index += 2) {
        tokens.push({
          text: line.slice(pairs[index], pairs[index + 2]),
          className: classes[EncodedTokenMetadata.getForeground(pairs[index + 1] ?? 0)] ?? '',
        });
      }
      return { tokens, state: ruleStack };
    },
  };
}
