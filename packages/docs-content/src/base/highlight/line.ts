import type { Grammar, GrammarState, Token } from './grammar.js';

export interface Line {
  tokens: Token[];
  change?: 'added' | 'removed';
}

/** Returns a function to call with each line in turn. With no grammar, lines are plain. */
export function createLineReader(grammar: Grammar | undefined): (text: string) => Token[] {
  let state: GrammarState = null;
  return (text) => {
    if (!grammar) return [{ text, className: '' }];
    const result = grammar.tokenize(text, state);
    state = result.state;
    return result.tokens;
  };
}

export function lineToHtml({ tokens, change }: Line, marked: boolean): string {
  let html = '';
  let open = '';
  // White space shows no colour: it joins equal neighbours, and is otherwise left outside spans.
  let space = '';
  for (const { text, className } of tokens) {
    const ink = className === 'prompt' ? text : text.trim();
    if (ink === '') {
      space += text;
      continue;
    }
    const start = text.indexOf(ink);
    space += text.slice(0, start);
    html +=
      className === open
        ? space
        : `${open && '</span>'}${space}${className && `<span class="${className}">`}`;
    html += ink.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    open = className;
    space = text.slice(start + ink.length);
  }
  const classes = `line${marked ? ' marked' : ''}${change ? ` ${change}` : ''}`;
  return `<span class="${classes}">${html}${open && '</span>'}${space}</span>`;
}
