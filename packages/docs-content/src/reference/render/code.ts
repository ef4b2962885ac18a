import { escapeHtml, TOKEN_CLASSES, type ApiTypePart } from '@vitrine/docs-core';

/** A longer name may not fit a column, or a phone. */
const LONG_NAME = 24;
const JOINT = /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=\w[._])(?=\w)/;

/** Text as HTML, in which a long name can break between its words. */
export function writeName(text: string, longest: number = LONG_NAME): string {
  if (text.length <= longest) return escapeHtml(text);
  return text
    .split(/([\w$.]+)/)
    .map((run) => (run.length > longest ? run.split(JOINT) : [run]).map(escapeHtml).join('<wbr>'))
    .join('');
}

export function code(text: string): string {
  return `<code>${writeName(text)}</code>`;
}

const KEYWORDS =
  'abstract|as|async|await|class|const|constructor|enum|export|extends|from|function|implements|import|in|infer|interface|is|keyof|let|new|readonly|return|static|type|typeof';

/**
 * What has a colour in a declaration. A TextMate grammar cannot start in the middle of a type, and
 * would take seconds over the rows of a large library.
 */
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>/\*.*?\*/|(?<!:)//.*)`,
    String.raw`(?<string>(?<quote>['"\x60])(?:\\.|(?!\k<quote>)[^\\])*\k<quote>)`,
    // Before a colon or an equals sign, a word names a property.
    String.raw`(?<![\w$.])(?:(?<keyword>${KEYWORDS})|(?<constant>true|false|null|undefined|\d[\w.]*))(?![\w$=]|\??:)`,
  ].join('|'),
  'g',
);
const KINDS = ['comment', 'string', 'keyword', 'constant'] as const;

function colour(text: string): string {
  let html = '';
  let end = 0;
  for (const { 0: token, index, groups = {} } of text.matchAll(TOKEN)) {
    const kind = KINDS.find((each) => groups[each]) ?? 'constant';
    html += `${writeName(text.slice(end, index))}<span class="${TOKEN_CLASSES[kind]}">${escapeHtml(token)}</span>`;
    end = index + token.length;
  }
  return html + writeName(text.slice(end));
}

/** A type as HTML, coloured and linked. Its `href`s are final URLs. */
export function writeType(parts: ApiTypePart[]): string {
  let html = '';
  // A token may span parts.
  let run = '';
  for (const { text, href } of parts) {
    if (href) html += `${colour(run)}<a href="${escapeHtml(href)}">${writeName(text)}</a>`;
    run = href ? '' : run + text;
  }
  return html + colour(run);
}

const SCRIPT_EXAMPLE = /(?<=<pre><code class="language-(?:[jt]sx?|javascript|typescript)">)[^<]*/g;

/** Colours the examples in a comment's HTML. */
export function colourExamples(html: string): string {
  if (!html.includes('<pre>')) return html;
  return html.replace(SCRIPT_EXAMPLE, (escaped) =>
    escaped.replaceAll('&#x3C;', '<').replaceAll('&#x26;', '&').split('\n').map(colour).join('\n'),
  );
}
