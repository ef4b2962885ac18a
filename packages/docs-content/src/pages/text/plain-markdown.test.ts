import fc from 'fast-check';
import { raw } from 'hast-util-raw';
import { toMdast } from 'hast-util-to-mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, it } from 'vitest';
import { writeMarkdown } from '../../base/write-markdown.js';
import { writePlain } from './plain-markdown.js';

const ANCHOR = '<a class="vt-anchor" href="#a" aria-label="Link > here"></a>';

const joined = (...parts: fc.Arbitrary<string>[]) =>
  fc.array(fc.oneof(...parts), { minLength: 1, maxLength: 4 }).map((each) => each.join(''));
const text = joined(
  fc.constantFrom('word', 'a b', '列'),
  fc.constantFrom('word', '1', '1. ', 'www.', 'http://', 'a.com', ...' .:()"。*_!|`#\\[-\n'),
);
const line = joined(
  text,
  text.map((inner) => `<code>${inner}</code>`),
  text.map((inner) => `<strong>${inner}</strong>`),
  text.map((inner) => `<a href="/a_b/#c">${inner}</a>`),
);
const block = fc.oneof(
  line.map((inner) => `<p>${inner}</p>`),
  line.map((inner) => `<h3 id="a">${inner}${ANCHOR}</h3>`),
  line.map((inner) => `<ul>\n<li>${inner}</li>\n<li>last</li>\n</ul>`),
  line.map(
    (inner) =>
      `<div class="vt-table" role="group"><table>\n<thead>\n<tr>\n<th>A</th>\n<th>B</th>\n</tr>\n</thead>\n<tbody>\n<tr>\n<td>${inner}</td>\n<td>b</td>\n</tr>\n</tbody>\n</table></div>`,
  ),
);

function parse(markdown: string) {
  const tree = fromMarkdown(markdown, {
    extensions: [gfm()],
    mdastExtensions: [gfmFromMarkdown()],
  });
  return JSON.stringify(tree, (key, value) => (key === 'position' ? undefined : value));
}

it('means what the general conversion means, for every block that it takes', () => {
  let taken = 0;
  const property = fc.property(block, (html) => {
    const [element] = raw({ type: 'root', children: [{ type: 'raw', value: html }] }).children;
    const markdown = writePlain(element, (url) => url);
    if (markdown === undefined) return;
    taken += 1;
    const tree = toMdast(
      raw({ type: 'root', children: [{ type: 'raw', value: html.replace(ANCHOR, '') }] }),
    );
    expect(parse(markdown)).toBe(parse(writeMarkdown(tree.children)));
  });
  fc.assert(property, { seed: 1, numRuns: 4000 });
  expect(taken).toBeGreaterThan(200);
});
