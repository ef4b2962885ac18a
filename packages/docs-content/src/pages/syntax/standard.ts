import type { Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import { gfm } from 'micromark-extension-gfm';

interface StandardSyntax {
  extensions: NonNullable<Options['extensions']>;
  mdastExtensions: NonNullable<Options['mdastExtensions']>;
}

// A single tilde is a range in much prose: 1~2, 3~4.
const GFM = gfm({ singleTilde: false });
const CJK = cjkFriendlyExtension();

const WITH_BARE_URLS: StandardSyntax = {
  extensions: [GFM, CJK],
  mdastExtensions: gfmFromMarkdown(),
};

/** Of GFM, only a bare URL or address starts at a letter, a digit or one of these signs. */
const startsBareUrl = (code: string) => /[\w+.-]/.test(String.fromCharCode(Number(code)));

const WITHOUT_BARE_URLS: StandardSyntax = {
  extensions: [
    {
      ...GFM,
      text: Object.fromEntries(
        Object.entries(GFM.text ?? {}).filter(([code]) => !startsBareUrl(code)),
      ),
    },
    CJK,
  ],
  mdastExtensions: gfmFromMarkdown().filter(({ enter }) => !enter?.literalAutolink),
};

/** A character reference may spell part of one. */
const MAY_HAVE_BARE_URL = /www|https?\\?:|[\w+.-]\\?@|&(?!(?:amp|lt|gt|quot|nbsp);)#?\w+;/i;

/** GFM looks for a bare URL at the start of every word, which a page that cannot have one is spared. */
export function getStandardSyntax(source: string): StandardSyntax {
  return MAY_HAVE_BARE_URL.test(source) ? WITH_BARE_URLS : WITHOUT_BARE_URLS;
}
