import { describe, expect, it } from 'vitest';
import { compileDemo, COMPONENT, failureOf } from './testing/compile-demo.js';

const withHeights = (text: string) => ({
  'content/Basic.tsx': COMPONENT,
  'demo-heights.json': text,
});

describe('demo-heights.json', () => {
  it('gives a demo the heights under the path of its entry file', async () => {
    const { variant } = await compileDemo(
      withHeights('{ "content/Basic.tsx": [300, 200], "content/Gone.tsx": [1, 2] }'),
    );

    expect(variant).toMatchObject({ file: 'content/Basic.tsx', heights: [300, 200] });
  });

  it.each([
    ['{', 'The heights cannot be read.'],
    ['[]', 'The heights are not an object.'],
    ['{ "a.tsx": [1, "2"] }', 'The heights of "a.tsx" are not two numbers.'],
  ])('stops the build when it is %s', async (text, message) => {
    expect(await failureOf(withHeights(text))).toContain(`demo-heights.json: ${message}`);
  });
});
