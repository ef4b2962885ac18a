import { describe, expect, it } from 'vitest';
import { compileDemo, textOf } from '../testing/compile-demo.js';

async function previewOf(code: string) {
  return (await compileDemo({ 'content/Basic.tsx': code })).variant.preview;
}

describe("a demo's preview", () => {
  it.each([
    [
      'the returned JSX, dedented',
      `export default function A() {\n  if (a) return null;\n  return (\n    <ul>\n      <li />\n    </ul>\n  );\n}`,
      '<ul>\n  <li />\n</ul>',
    ],
    [
      'the child of a wrapper that only sizes it',
      `export default () => (\n  <Box sx={{ height: 400, width: '100%' }}>\n    <Grid />\n  </Box>\n);`,
      '<Grid />',
    ],
    [
      'what is inside a provider, when the two are too long together',
      `export default () => <AProvider a="1">\n<ul>\n${'<li />\n'.repeat(10)}</ul>\n</AProvider>;`,
      `<ul>\n${'<li />\n'.repeat(10)}</ul>`,
    ],
    [
      'a wrapper that does more',
      `export default () => <div dir="rtl"><Grid /></div>;`,
      '<div dir="rtl"><Grid /></div>',
    ],
    [
      'a component behind a name and a call',
      `const A = memo(() => <Grid />);\nexport { A as default };`,
      '<Grid />',
    ],
    [
      'what a class renders',
      `export default class extends B { render() { return <Grid />; } }`,
      '<Grid />',
    ],
    [
      'the component, when it returns no JSX',
      `const a = 1;\nexport default function A() {\n  return a;\n}`,
      'export default function A() {\n  return a;\n}',
    ],
  ])('is %s', async (_, code, expected) => {
    const preview = await previewOf(code);

    expect(textOf(preview.TS?.html)).toBe(expected);
    expect(preview).toEqual({ TS: { html: expect.any(String) } });
  });

  it.each([
    [12, 10, undefined],
    [6, 11, true],
  ])('has %i lines of a list of %i items', async (lines, items, truncated) => {
    const { TS } = await previewOf(`export default () => <ul>\n${'<li />\n'.repeat(items)}</ul>;`);

    expect(textOf(TS?.html)?.split('\n')).toHaveLength(lines);
    expect(TS?.truncated).toBe(truncated);
  });

  it('has a JavaScript form when it holds types', async () => {
    const { JS } = await previewOf(
      `export default () => <Grid<Row> onPick={(row: Row) => (row as Full).id!} />;`,
    );

    expect(textOf(JS?.html)).toBe('<Grid onPick={(row) => row.id} />');
  });
});
