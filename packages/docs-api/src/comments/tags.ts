export interface Tag {
  name: string;
  text: string;
}

export interface ParsedComment {
  text: string;
  tags: Tag[];
}

/** These start a tag in the middle of a line too, and end an example that has no fence. */
const KNOWN =
  /^(default|defaultValue|deprecated|param|arg|argument|returns?|see|example|remarks|description|summary|throws|since|template|typeParam|type|typedef|property|prop|internal|ignore|private|hidden|public|beta|alpha|experimental|group|category|todo|inheritDoc|inheritdoc|cssprop|cssproperty|cssVariable|dataAttribute)$/;
/** Code and inline tags come first, so that an `@` inside them is passed over. */
const TOKEN = /(`+).*?\1|\{@[^}]*\}?|(?<=^|\s)@([a-zA-Z][\w-]*)(?=[\s{:]|$):?/g;

/**
 * Splits a `/** … *\/` comment into its text and its tags. TypeScript's own parser starts a tag at
 * any `@`, which cuts an example short at `@media`, and prose at `@acme/ui`.
 */
export function parseComment(comment: string): ParsedComment {
  const lead: Tag = { name: '', text: '' };
  const tags: Tag[] = [];
  let current = lead;
  let fence: string | undefined;

  const lines = comment.replace(/^\/\*\*+|\*+\/$/g, '').split('\n');
  for (const [index, raw] of lines.entries()) {
    const line = index === 0 ? raw : raw.replace(/^\s*\*(?!\*\w) ?|^\s+/, '');
    let from = 0;
    for (const match of fence ? [] : line.matchAll(TOKEN)) {
      const [token, , name] = match;
      const isFirst = line.slice(0, match.index).trim() === '';
      if (!name || !(KNOWN.test(name) || (isFirst && current.name !== 'example'))) continue;
      current.text += line.slice(from, match.index);
      current = { name, text: '' };
      tags.push(current);
      from = match.index + token.length;
    }
    const rest = line.slice(from);
    current.text += `${rest}\n`;
    const [, marker, info] = /^\s*(`{3,}|~{3,})([^`]*)$/.exec(rest) ?? [];
    if (!fence) fence = marker;
    else if (marker?.startsWith(fence) && !info?.trim()) fence = undefined;
  }
  return {
    text: lead.text.trim(),
    tags: tags.map(({ name, text }) => ({ name, text: trimBlock(text) })),
  };
}

/** Without the blank lines around it, or the indent that all its lines have. */
function trimBlock(text: string): string {
  const [first = '', ...rest] = text.trimEnd().split('\n');
  const indents = rest.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const indent = Math.min(...indents);
  return [first, ...rest.map((line) => line.slice(indent))].join('\n').trim();
}

/** Takes `{Type}` off the start of a tag's text. */
export function splitType(text: string): [type: string | undefined, rest: string] {
  if (!/^\{(?!@)/.test(text)) return [undefined, text];
  const end = findClose(text, '{', '}');
  return [text.slice(1, end).trim(), text.slice(end + 1).trim()];
}

function findClose(text: string, open: string, close: string): number {
  let depth = 0;
  for (let index = 0; index < text.length; index += 1) {
    depth += Number(text[index] === open) - Number(text[index] === close);
    if (depth === 0) return index;
  }
  return text.length;
}

export interface NamedTag {
  name: string;
  type?: string;
  default?: string;
  text: string;
}

/** Reads `{Type} [name=default] - text`. */
export function parseNamed(source: string): NamedTag {
  const [type, rest] = splitType(source);
  const isOptional = rest.startsWith('[');
  const end = isOptional ? findClose(rest, '[', ']') + 1 : rest.search(/\s|$/);
  const head = isOptional ? rest.slice(1, end - 1) : rest.slice(0, end);
  const [name = '', ...value] = head.split('=');
  return {
    name: name.trim().replace(/[:,]$/, ''),
    type,
    default: value.join('=').trim() || undefined,
    text: rest.slice(end).trim().replace(/^- /, ''),
  };
}
