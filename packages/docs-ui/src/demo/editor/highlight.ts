import { escapeHtml, TOKEN_CLASSES, type DemoFile, type TokenKind } from '@vitrine/docs-core';
import jsTokens, { type JSXToken, type Token } from 'js-tokens';

const KEYWORD =
  /^(as|async|await|break|case|catch|class|const|continue|default|delete|do|else|enum|export|extends|finally|for|from|function|if|import|in|instanceof|interface|keyof|let|new|of|return|satisfies|static|super|switch|this|throw|try|type|typeof|var|void|while|yield)$/;
const CONSTANT = /^(true|false|null|undefined|NaN|Infinity)$/;
const TYPE = /^(any|bigint|boolean|never|number|string|symbol|unknown)$/;

function kindOf(
  { type, value }: Token | JSXToken,
  previous = '',
  next = '',
): TokenKind | undefined {
  if (type.endsWith('Comment')) return 'comment';
  if (/String|Template|RegularExpression/.test(type)) return 'string';
  if (type.endsWith('Punctuator')) return value === '=>' ? 'keyword' : 'punctuation';
  if (type === 'NumericLiteral') return 'constant';
  if (type === 'JSXIdentifier') return /^[</.]$/.test(previous) ? 'tag' : 'attribute';
  if (type !== 'IdentifierName') return undefined;
  if (previous !== '.' && next !== ':') {
    if (KEYWORD.test(value)) return 'keyword';
    if (CONSTANT.test(value)) return 'constant';
    if (TYPE.test(value)) return 'type';
  }
  return next === '(' ? 'function' : undefined;
}

/** Each line in the format of `CodeBlock['html']`. */
export function highlightLines(code: string, path: string): string[] {
  const tokens = [...(/\.m?ts$/.test(path) ? jsTokens(code) : jsTokens(code, { jsx: true }))];
  const html = tokens.map((token, index) => {
    const kind = kindOf(token, tokens[index - 1]?.value, tokens[index + 1]?.value);
    const paint = (text: string) =>
      kind ? `<span class="${TOKEN_CLASSES[kind]}">${text}</span>` : text;
    return escapeHtml(token.value).split('\n').map(paint).join('\n');
  });
  return html
    .join('')
    .split('\n')
    .map((line) => `<span class="line">${line}</span>`);
}

/**
 * Gives a function that highlights edits of a file. The build's grammar is too heavy for the browser,
 * so a small lexer stands in, and each line that it reads as it did before keeps the build's colours.
 */
export function createHighlighter({ path, code, html }: DemoFile): (edited: string) => string {
  const built = html.split('\n');
  const known = new Map(
    highlightLines(code.replace(/\n$/, ''), path).map((line, index) => [line, built[index]]),
  );
  return (edited) =>
    highlightLines(edited, path)
      .map((line) => known.get(line) ?? line)
      .join('\n');
}
