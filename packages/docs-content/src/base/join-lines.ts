/** Chinese and Japanese characters. Korean has spaces between its words. */
const SOLID = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}ー・]/u;
/** Full-width marks, which bring their own space. */
const MARK = /[\u3001-\u303F\uFE30-\uFE4F\uFF01-\uFF60]/u;
/** Marks that are full-width only among such characters. */
const SHARED = /[“”‘’…—·]/u;
const HANGUL = /\p{sc=Hangul}/u;

/** Whether a text may have a line end that `joinsSolid` is true of. It is quick. */
export function mayBeSolid(text: string): boolean {
  return /[\u2E80-\u9FFF\uD840-\uD8BF\uF900-\uFAFF\uFE30-\uFE4F\uFF01-\uFF9F]/.test(text);
}

/** Whether a line that ends between two characters shows no space there. Browsers would show one. */
export function joinsSolid(before: string, after: string): boolean {
  if (!before || !after || HANGUL.test(before + after)) return false;
  if (MARK.test(before + after)) return true;
  return (
    SOLID.test(before + after) &&
    [before, after].every((each) => SOLID.test(each) || SHARED.test(each))
  );
}

/** Takes such line ends out of finished HTML, apart from those in code blocks. */
export function joinHtmlLines(html: string): string {
  if (!mayBeSolid(html)) return html;
  return html.replace(
    /<pre\b.*?<\/pre>|([^\s>])((?:<\/\w+>)*)\n(?=(?:<(?:a|code|em|strong)\b[^>]*>)*([^\s<]))/gsu,
    (all, before?: string, closers = '', after = '') =>
      before && joinsSolid(before, after) ? before + closers : all,
  );
}
