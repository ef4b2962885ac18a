import fc from 'fast-check';
import { toHtml } from 'hast-util-to-html';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toHast } from 'mdast-util-to-hast';
import { gfm } from 'micromark-extension-gfm';
import { beforeAll, describe, expect, it } from 'vitest';
import { extractFiles, type Extracted } from '../testing/extract.js';
import { writeSimpleComment } from './simple-comment.js';
import { parseComment } from './tags.js';

const SOURCE = `\uFEFF
import { memo } from 'react';
import { Queue as Line } from './queue';
export { Queue } from './queue';

/**
 * A sheet, from @acme/paper.
 * @example
 * \`\`\`css
 * @media print {
 *   .sheet { padding: 0; }
 * }
 * \`\`\`
 * @example
 * @Component()
 * class A {}
 */
export function Sheet(props: {}) { return null; }

/**
 * A picture.
 * @deprecated Use Portrait.
 */
function AvatarBase(props: {}) { return null; }
export const Avatar = memo(AvatarBase);

/** One choice. */
function Item(props: {}) { return null; }
export const Menu = Object.assign((props: {}) => null, { Item });

export interface FieldProps {
  /** The words above. @default 'Name' */
  label?: string;
  /** Which way. @default 'row' */
  direction?: string;
  /** In pixels. */
  size?: number;
}
interface SliderProps extends FieldProps {
  /** {@inheritDoc FieldProps.label} */
  title?: string;
  /** {@inheritDoc SliderProps.loop} */
  loop?: string;
  /** Across its parent. */
  direction?: string;
  size?: 1 | 2;
  /** See {@link Line}, {@link Line.add adding}, {@link Line.limit}, {@link FieldProps#label} and {@link Gone}. */
  links?: string;
  /**
   * Whether it snaps.
   * TODO v9: Rename this,
   * and move it.
   * On by default.
   */
  snap?: boolean;
}
export function Slider(props: SliderProps) { return null; }
`.replaceAll('\n', '\r\n');

describe('a comment', () => {
  let api: Extracted;
  beforeAll(() => {
    const queue = 'export class Queue { static limit = 1; add() {} }';
    api = extractFiles({ 'index.tsx': SOURCE, 'queue.ts': queue }, [{ from: './index.tsx' }]);
  }, 120_000);

  it('keeps an @ in its prose and in its examples', () => {
    expect(api.get('Sheet').summary?.text).toBe('A sheet, from @acme/paper.');
    expect(api.get('Sheet').details?.markdown).toBe(
      '```css\n@media print {\n  .sheet { padding: 0; }\n}\n```\n\n```tsx\n@Component()\nclass A {}\n```',
    );
  });

  it('is found on the function that an export wraps or names', () => {
    expect(api.get('Avatar')).toMatchObject({
      summary: { text: 'A picture.' },
      deprecated: { text: 'Use Portrait.' },
    });
    expect(api.get('Menu.Item').summary?.text).toBe('One choice.');
  });

  it('is inherited, but not by a prop that is described anew', () => {
    expect(api.row('Slider', 'title')).toMatchObject({
      description: { text: 'The words above.' },
      default: { text: "'Name'" },
    });
    expect(api.row('Slider', 'size').description?.text).toBe('In pixels.');
    expect(api.row('Slider', 'direction').default).toBeUndefined();
    expect(api.row('Slider', 'loop').description?.text).toBe('See SliderProps.loop.');
  });

  it('links to exports and their rows, by the names in its own file', () => {
    expect(api.row('Slider', 'links').description?.markdown).toBe(
      'See [`Line`](/queue/), [adding](/queue/#prop-add), [`Line.limit`](/queue/#member-limit), [`FieldProps#label`](/field-props/#prop-label) and `Gone`.',
    );
  });

  it('loses its notes for maintainers', () => {
    expect(api.row('Slider', 'snap').description?.text).toBe('Whether it snaps. On by default.');
  });
});

const join = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((each) => each.join(''));

it('splits a comment into the text and the tags that it was made of', () => {
  const line = join('a', ' b', ' `@default`', ' {@link a}', 'c@d', ' @acme/ui').map(
    (each) => `x${each}`,
  );
  const fenced = join('@param a\n', '  b\n', '@media\n').map(
    (each) => `x\n\`\`\`css\n${each}\`\`\``,
  );
  const text = fc.oneof(line, fenced);
  const tag = fc.record({ name: fc.constantFrom('default', 'see', 'example'), text });
  fc.assert(
    fc.property(
      text,
      fc.array(tag, { maxLength: 4 }),
      fc.constantFrom(' * ', '\t* ', '   *'),
      (lead, tags, margin) => {
        const lines = [lead, ...tags.map((each) => `@${each.name} ${each.text}`)]
          .join('\n')
          .split('\n');
        const spaced = lines.map(
          (each) => margin + (margin.endsWith('*') && each.startsWith(' ') ? ' ' : '') + each,
        );
        expect(parseComment(`/**\n${spaced.join('\n')}\n */`)).toEqual({ text: lead, tags });
      },
    ),
    { seed: 14, numRuns: 500 },
  );
});

it('writes a simple comment as the Markdown parser does', () => {
  const pieces = [
    'a',
    'B c',
    ' ',
    '\n',
    '`',
    '`x`',
    '`<i> & *y*`',
    '1.',
    '- ',
    '=',
    ':',
    '/',
    '"',
    '*',
    'www.',
    'http',
  ];
  let written = 0;
  fc.assert(
    fc.property(join(...pieces, 'a', 'a ', 'word'), (rest) => {
      const source = `a${rest}`;
      const simple = writeSimpleComment(source);
      if (!simple) return;
      written += 1;
      const tree = fromMarkdown(source, {
        extensions: [gfm()],
        mdastExtensions: [gfmFromMarkdown()],
      });
      expect(`<p>${simple.html}</p>`).toBe(toHtml(toHast(tree)));
    }),
    { seed: 14, numRuns: 2000 },
  );
  expect(written).toBeGreaterThan(300);
});
