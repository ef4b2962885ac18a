import type ts from 'typescript';

export interface JsDoc {
  /** Markdown: the comment, then what its tags say of parameters, results and examples. */
  text: string;
  default?: string;
  deprecated?: string;
  returns?: string;
  hidden: boolean;
}

function join(parts: ts.SymbolDisplayPart[] = []): string {
  return parts
    .map(({ kind, text }) => (kind === 'linkName' ? `${text} ` : text))
    .join('')
    .trim();
}

function toExample(text: string): string {
  return text.includes('```') ? text : `\`\`\`tsx\n${text}\n\`\`\``;
}

/** With `isCallback`, the tags for parameters and the result join the text, as they have no rows. */
export function readJsDoc(symbol: ts.Symbol, checker: ts.TypeChecker, isCallback = false): JsDoc {
  const tags = symbol.getJsDocTags(checker);
  const all = (...names: string[]): string[] => [
    ...new Set(tags.filter(({ name }) => names.includes(name)).map(({ text }) => join(text))),
  ];
  const [returns] = all('returns', 'return');
  const parameters = all('param').flatMap((text) => {
    const [, name, meaning] = /^(\S+)\s+(?:- )?([^]+)/.exec(text) ?? [];
    return meaning ? `- \`${name}\`: ${meaning.replace(/\s+/g, ' ')}` : [];
  });
  const signature = [
    ...parameters,
    ...(returns ? [`- Returns: ${returns.replace(/\s+/g, ' ')}`] : []),
  ];
  const paragraphs = [
    join(symbol.getDocumentationComment(checker)),
    ...all('description', 'remarks'),
    isCallback ? signature.join('\n') : '',
    ...all('see').map((text) => (/^(see|check)\b/i.test(text) ? text : `See ${text}`)),
    ...all('example').filter(Boolean).map(toExample),
  ];
  return {
    text: paragraphs.filter(Boolean).join('\n\n'),
    default: all('default', 'defaultValue')[0],
    deprecated: all('deprecated')[0],
    returns,
    hidden: all('ignore', 'internal', 'private', 'hidden').length > 0,
  };
}
