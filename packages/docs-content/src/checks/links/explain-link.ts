import { posix } from 'node:path';
import { decodePath, findNearest, parseRoute, splitUrl } from '@vitrine/docs-core';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import type { Inspection } from '../../compile-site.js';
import type { Destination } from './destinations.js';

type Explanation = Pick<Diagnostic, 'code' | 'message' | 'hint'>;

/** A slip in the spelling, or else the one page of that name in another folder. */
function suggest(wanted: string, candidates: string[]): string | undefined {
  const namesakes = candidates.filter((each) => posix.basename(each) === posix.basename(wanted));
  // A folder's own address is the start of every path in it, and would be near to them all.
  const others = candidates.filter((each) => !wanted.startsWith(each));
  return findNearest(wanted, others) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
}

export function explainMissing(
  { site, content }: Inspection,
  link: { url: string; href: string; file: string },
  elsewhere: boolean,
): Explanation {
  const written = decodePath(splitUrl(link.url).pathname);
  const folder = written.startsWith('/') ? 'content' : posix.dirname(link.file);
  let nearest: string | undefined;
  if (/\.mdx?$/i.test(written)) {
    const files = content.routes.map((route) => route.files[0].file);
    const file = suggest(posix.join(folder, written), files);
    nearest = file && posix.relative(posix.dirname(link.file), file).replace(/^(?!\.\.\/)/, './');
  } else {
    const paths = site.pages.filter(({ kind }) => kind !== 'not-found').map(({ path }) => path);
    nearest = suggest(parseRoute(link.href, content.rules).path, [...new Set(paths)]);
  }
  return {
    code: 'link',
    message: `The link "${decodePath(link.url)}" leads to no page or file.`,
    hint: elsewhere
      ? `It works in another language. Add a route for ${decodePath(link.href)}, or start the link with that language's prefix.`
      : nearest
        ? `Did you mean "${nearest}"?`
        : 'Correct the path, or write the page.',
  };
}

/** `elsewhere` tells that the link works in another language, so the translation is what differs. */
export function explainAnchor(
  url: string,
  { page, hash, anchors, file }: Extract<Destination, { type: 'page' }>,
  elsewhere: boolean,
): Explanation {
  const target = file ?? page.path;
  const [, stem = hash, extension = ''] = /^(.+)(\.(?:js|tsx))$/.exec(hash) ?? [];
  const nearest =
    findNearest(stem, anchors.ids) ?? [...anchors.ids].find((id) => id.endsWith(`-${stem}`));
  const isNew = nearest !== undefined && nearest !== stem;
  return {
    code: 'anchor',
    message: `The link "${decodePath(url)}" leads to an anchor that ${target} does not have.`,
    hint: elsewhere
      ? `End the translated heading in ${target} with {#${hash}}, so that one link serves every language.`
      : isNew
        ? `Did you mean "#${nearest}${extension}"?`
        : `Correct the anchor, or end a heading there with {#${hash}}.`,
  };
}
