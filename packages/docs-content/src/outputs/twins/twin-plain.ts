// Most prose is words, code and links with nothing to escape. Rewriting that directly takes a small part
// of the time of parsing, converting and printing it, which whatever these patterns refuse still gets.

const WORD = String.raw`[\p{L}\p{N}]`;
const SIGN = String.raw`(?!www\.|:\/)[\p{L}\p{N} .,;:'"?()/%，。、；：？（）]`;
const TEXT = `(?:${SIGN})+`;
const PHRASE = `(?=${WORD})${TEXT}(?<! )`;
/** Two of a kind in a row would merge their marks. */
const APART = '(?!<[cs])';

const INLINE = [
  SIGN,
  String.raw`<code>(?! )[^\s\x60|&<]+(?: [^\s\x60|&<]+)*</code>${APART}`,
  `<strong>${PHRASE}(?:(?<=${WORD})</strong>|</strong>(?= ))${APART}`,
  String.raw`<a href="[\w/#.:?=%-]+"(?: rel="noopener")?>${PHRASE}</a>`,
].join('|');
/** It starts with no digit, which might number a list. */
const LINE = String.raw`(?=[\p{L}<])(?:${INLINE})+(?<! )`;
const toRow = (cell: string) => `<tr>\n(?:<${cell}>${LINE}</${cell}>\n)+</tr>\n`;

const PLAIN_BLOCK = new RegExp(
  [
    `<p>${LINE}</p>`,
    `<h([2-6]) id="[^"]*">${LINE}<a class="vt-anchor" (?:"[^"]*"|[^">])*></a></h\\1>`,
    `<ul>\n(?:<li>${LINE}</li>\n)+</ul>(?!<ul)`,
    `<div class="vt-table" (?:"[^"]*"|[^">])*><table>\n<thead>\n${toRow('th')}</thead>\n<tbody>\n(?:${toRow('td')})+</tbody>\n</table></div>`,
  ].join('|'),
  'uy',
);

/** Longer than any paragraph or table that people write, and well within a regular expression's stack. */
const MAX_LENGTH = 100_000;

function rewrite(html: string, toAbsolute: (url: string) => string): string {
  const columns = html.match(/<th>/g)?.length ?? 0;
  return html
    .replace(/ {2,}/g, ' ')
    .replace(
      /<a href="([^"]+)"[^>]*>([^<]+)<\/a>/g,
      (_, url, text) => `[${text}](${toAbsolute(url).replace(/[()]/g, '\\$&')})`,
    )
    .replace(/^<h(\d) id="[^"]*">/, (_, depth) => `${'#'.repeat(Number(depth))} `)
    .replace(/<\/?code>/g, '`')
    .replace(/<\/?strong>/g, '**')
    .replaceAll('<li>', '- ')
    .replace(/<t[hd]>/g, '| ')
    .replace(/<\/t[hd]>\n/g, ' ')
    .replaceAll('</tr>', '|')
    .replace('</thead>', `${'| - '.repeat(columns)}|`)
    .replace(/<(?:"[^"]*"|[^">])*>/g, '')
    .replace(/\n+/g, '\n')
    .trim();
}

/** The Markdown of the plain blocks that compiled HTML starts with, and the HTML that is left. */
export function rewritePlainBlocks(
  html: string,
  toAbsolute: (url: string) => string,
): { blocks: string[]; rest: string } {
  const blocks: string[] = [];
  let end = 0;
  while (html.length <= MAX_LENGTH) {
    PLAIN_BLOCK.lastIndex = end;
    const [block] = PLAIN_BLOCK.exec(html) ?? [];
    if (!block) break;
    blocks.push(rewrite(block, toAbsolute));
    end += block.length;
  }
  return { blocks, rest: html.slice(end) };
}
