import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listLines } from './headings.js';
import { PAGE_SIZE, paginate } from './paginate.js';

const text = fc
  .tuple(fc.constantFrom('a ', '字', '😀'), fc.nat(9000))
  .map(([unit, count]) => unit.repeat(count));
const block = fc.oneof(
  text,
  fc.constant('## Heading'),
  fc.array(text, { maxLength: 3 }).map((lines) => ['````js', '```', ...lines, '````'].join('\n')),
);

it('loses no text, keeps each page short, and closes each block of code', () => {
  const content = (markdown: string) => markdown.replace(/````(js)?|\[Page .*\]|\s/g, '');
  fc.assert(
    fc.property(fc.array(block, { maxLength: 6 }), (blocks) => {
      const body = blocks.join('\n\n');
      const count = Number(/\[Page 1 of (\d+)/.exec(paginate({ body }))?.[1] ?? 1);
      const pages = Array.from({ length: count }, (_, index) => paginate({ body }, index + 1));
      expect(content(pages.join('\n'))).toBe(content(body));
      for (const page of pages) {
        expect(page.length).toBeLessThan(PAGE_SIZE + 100);
        expect(page.isWellFormed()).toBe(true);
        expect(listLines(page).at(-1).fence).toBeUndefined();
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
