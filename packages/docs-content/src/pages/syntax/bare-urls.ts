import type { Root, RootContent } from 'mdast';
import type { Construct, Event, Extension, State } from 'micromark-util-types';
import { listNodes } from '../list-nodes.js';

/** GitHub's tokens, which its own extension makes links of. */
declare module 'micromark-util-types' {
  interface TokenTypeMap {
    literalAutolink: 'literalAutolink';
    literalAutolinkHttp: 'literalAutolinkHttp';
    literalAutolinkWww: 'literalAutolinkWww';
  }
}

/** A character that is Chinese or Japanese writing. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.source;

/**
 * Chinese puts no space after a URL, so a bare one ends at any of its marks. Those that stand inside
 * names, as in a wiki's addresses, do not count: a middle dot, an apostrophe, a single dash.
 */
const END = new RegExp(
  [
    /(?=[\p{P}\p{S}])[\u3000-\u303F\uFE10-\uFE6F\uFF00-\uFF64]/u.source,
    /[“”‘«»…⋯―]|——|’(?![a-z])/u.source,
    `(?<=[!-~])—(?=${WORD})`,
    // No host goes on in Chinese after a name such as example.com.
    `(?=${WORD})(?<=^(?:https?://)?(?:[\\w-]+\\.)+[a-z]{2,}(?::\\d+)?|^https?://localhost:\\d+)`,
  ].join('|'),
  'iu',
);

/** As far as GitHub's syntax would take it, within reason. */
const ADDRESS = /(?:https?:\/\/|www\.)[\p{L}\p{N}](?:(?!\]\()[^\s<]){0,2000}/iuy;
const MAY_END_EARLY = /(?:https?:\/\/|www\.)[!-~]{0,2000}[^\s!-~]/i;

/** Without the punctuation that belongs to the sentence, by GitHub's rules. */
function trimEnd(address: string): string {
  let unmatched = address.split(')').length - address.split('(').length;
  let end = address.length;
  while (
    /[!"'*,.:;?_~\]]/.test(address.charAt(end - 1)) ||
    (address[end - 1] === ')' && unmatched-- > 0)
  ) {
    end -= 1;
  }
  return address.slice(0, end);
}

function isInLabel(events: Event[]): boolean {
  return events.some(([, token]) => /^label(Link|Image)$/.test(token.type) && !token._balanced);
}

/** Ends such a URL as it is read, so that what follows it is still Markdown. */
export function bareUrlSyntax(source: string): Extension {
  if (!MAY_END_EARLY.test(source)) return {};
  const bareUrl: Construct = {
    name: 'bareUrl',
    previous: (code) => code === null || code < 0 || !/[a-z\d]/i.test(String.fromCharCode(code)),
    tokenize(effects, ok, nok) {
      const { offset } = this.now();
      ADDRESS.lastIndex = offset;
      const address = ADDRESS.exec(source)?.[0] ?? '';
      const end = address.search(END);
      if (end === -1 || /[a-z\d]/i.test(source.charAt(offset - 1)) || isInLabel(this.events))
        return nok;

      const type = /^w/i.test(address) ? 'literalAutolinkWww' : 'literalAutolinkHttp';
      let left = trimEnd(address.slice(0, end)).length;
      const inside: State = (code) => {
        if (left === 0) {
          effects.exit(type);
          effects.exit('literalAutolink');
          return ok(code);
        }
        // A table's cell has ended first.
        if (code === null) return nok(code);
        left -= 1;
        effects.consume(code);
        return inside;
      };
      return (code) => {
        effects.enter('literalAutolink');
        effects.enter(type);
        return inside(code);
      };
    },
  };
  return { text: Object.fromEntries([...'hHwW'].map((text) => [text.charCodeAt(0), bareUrl])) };
}

/** The same for the URLs that are found only in the finished text, as after a `[` that opens no link. */
export function endBareUrls(tree: Root, source: string): void {
  for (const parent of listNodes(tree)) {
    if (!('children' in parent)) continue;
    const siblings: RootContent[] = parent.children;
    for (const [index, link] of siblings.entries()) {
      if (link.type !== 'link') continue;
      const [text] = link.children;
      const isBare = !/[[<]/.test(source.charAt(link.position?.start.offset ?? -1));
      if (!isBare || text?.type !== 'text') continue;
      const end = text.value.search(END);
      if (end === -1) continue;
      const rest = text.value.slice(end);
      text.value = text.value.slice(0, end);
      link.url = link.url.slice(0, -rest.length);
      siblings.splice(index + 1, 0, { type: 'text', value: rest });
    }
  }
}
