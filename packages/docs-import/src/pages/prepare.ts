// What has to change before MDX can parse a page. Every line keeps its number.

export type Range = [start: number, end: number];

/** Fenced and inline code. */
function findCode(text: string): Range[] {
  const ranges: Range[] = [];
  let fence: { mark: string; start: number } | undefined;
  for (const { 0: line, index } of text.matchAll(/^.*$/gm)) {
    const [, mark, info] = /^(?:[\s>]|[-*+] |\d+[.)] )*(`{3,}(?!.*`)|~{3,})(.*)/.exec(line) ?? [];
    if (fence) {
      if (!mark?.startsWith(fence.mark) || info?.trim()) continue;
      ranges.push([fence.start, index + line.length]);
      fence = undefined;
    } else if (mark) fence = { mark, start: index };
    else {
      for (const span of line.matchAll(/(?<![`\\])(`+)(?!`).*?(?<!`)\1(?!`)/g)) {
        ranges.push([index + span.index, index + span.index + span[0].length]);
      }
    }
  }
  return fence ? [...ranges, [fence.start, text.length]] : ranges;
}

/** Replaces the matches that do not start within code. */
export function replaceInProse(
  text: string,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string,
): string {
  const code = findCode(text);
  const search = new RegExp(pattern);
  let result = '';
  let position = 0;
  for (let match = search.exec(text); match; match = search.exec(text)) {
    const { index } = match;
    const around = code.find(([start, end]) => index >= start && index < end);
    if (around) search.lastIndex = around[1];
    else {
      result += text.slice(position, index) + replace(match);
      position = search.lastIndex;
    }
  }
  return result + text.slice(position);
}

/** Docusaurus runs what a fence of the language `mdx-code-block` holds. */
export function openMdxFences(text: string): string {
  let result = text;
  for (const [start, end] of findCode(text).reverse()) {
    const lines = text.slice(start, end).split('\n');
    if (!/^\s*`+mdx-code-block\s*$/.test(lines[0] ?? '') || lines.length < 2) continue;
    result =
      result.slice(0, start) + ['', ...lines.slice(1, -1), ''].join('\n') + result.slice(end);
  }
  return result;
}

/** Each tool's way to give a heading an id becomes `{#id}`. */
export function unifyHeadingIds(text: string): string {
  const seen = new Set<string>();
  const id = String.raw`\\?\{#([^\s{}\\]+)\\?\}|\[#([^\]\s]+)\]|\{/\* #(\S+) \*/\}|<!-- #(\S+) -->`;
  // Fumadocs marks a heading for its table of contents, or as a step.
  const unmarked = replaceInProse(text, /^[ \t>]*#{1,6} .*\]$/gm, ([heading]) =>
    heading.replace(/ \[(!?toc|step)\](?=( ?\[[^\]]*\])*$)/g, ''),
  );
  return replaceInProse(
    unmarked,
    new RegExp(String.raw`^([ \t>]*#{1,6} .*?)[ \t]*(?:${id})[ \t]*$`, 'gm'),
    ([, heading = '', ...ids]) => {
      const name = ids.find(Boolean) ?? '';
      // A browser goes to the first of two headings with one id.
      const isRepeat = seen.has(name);
      seen.add(name);
      return isRepeat ? heading : `${heading} {#${name}}`;
    },
  );
}

/** Writes HTML's comments, autolinks and void elements as MDX needs them. */
export function toMdxSyntax(text: string): string {
  const commented = replaceInProse(
    text,
    /<!--([^]*?)-->/g,
    ([, inner = '']) => `{/*${inner.replaceAll('*/', '* /')}*/}`,
  );
  const linked = replaceInProse(
    commented,
    /(?<!\]\(|\]: |\\)<(https?:\/\/[^\s<>]+)>/g,
    ([, url]) => `[${url}](${url})`,
  );
  return replaceInProse(
    linked,
    /(?<!\\)<(br|hr|img)\b((?:"[^"]*"|[^<>{"])*)(?<!\/)>(?!\s*<\/\1>)/g,
    ([, name, rest]) => `<${name}${rest} />`,
  );
}

export const DIRECTIVE_LINE: RegExp = /^([ \t>]*)(:{3,}.*)$/gm;

/** Hides from MDX the signs in formulas that it would take for code. */
export const maskMath = (text: string): string =>
  replaceInProse(text, /(?<!\\)(\$\$[^]+?\$\$|\$(?!\{)[^$\n]+\$)/g, ([math]) =>
    math.replace(/[{}<]/g, 'x'),
  );

/** Hides from the parser what Vitrine reads before MDX does. Every character keeps its offset. */
export function mask(text: string, hasMath: boolean): string {
  const blank = (part: string) => part.replace(/[^\n]/g, 'x');
  const ruled = replaceInProse(
    text,
    DIRECTIVE_LINE,
    ([, lead, line = '']) => lead + '_'.repeat(line.length),
  );
  const named = replaceInProse(ruled, /(?<=^[ \t>]*#{1,6} .*)\{#[^\s{}]+\}$/gm, ([id]) =>
    blank(id),
  );
  return hasMath ? maskMath(named) : named;
}
