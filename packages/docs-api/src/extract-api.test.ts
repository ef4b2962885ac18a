import { join } from 'node:path';
import { extractApi } from '@vitrine/docs-api';
import { expect, it } from 'vitest';
import { createTempSite } from '../../docs-content/src/testing/temp-site.js';

const FILES = {
  'index.ts': "export { Chip } from './chip';",
  'chip.d.ts': `
    export interface ChipClasses { root: string; disabled: string }
    /**
     * A label. See [tones](/tones).
     *
     * Demos:
     * - [Chip](https://acme.example/chip)
     */
    export declare function Chip(props: { slots?: { icon?: string }; classes?: Partial<ChipClasses> }): null;`,
  'chip.js': "export const classes = generateUtilityClasses('AcmeChip', ['root', 'disabled']);",
};
const libraries = [{ from: './index.ts' }];

it("reads a library with no site, by Material UI's conventions unless told otherwise", () => {
  const root = createTempSite(FILES);
  const inputs = [];
  const [chip] = extractApi({ root, libraries, onInput: (file) => inputs.push(file) }).exports;
  expect(chip).toMatchObject({ name: 'Chip', kind: 'component', path: '/chip/' });
  expect(chip.summary.markdown).toBe('A label. See [tones](/tones).');
  expect(chip.details).toBeUndefined();
  expect(chip.sections.map(({ kind }) => kind)).toEqual(['props', 'slots', 'classes']);
  expect(chip.sections[2].rows.map((row) => row.className)).toEqual([
    'Mui-disabled',
    'AcmeChip-root',
  ]);
  expect(inputs).toEqual(expect.arrayContaining([join(root, 'chip.js'), join(root, 'chip.ts')]));

  const [plain] = extractApi({ root, libraries, adapters: [] }).exports;
  expect(plain.sections.map(({ kind }) => kind)).toEqual(['props']);
  expect(plain.details.text).toBe('Demos: Chip');
});

it('gives a wrong name as a problem, with the way to its option', () => {
  const root = createTempSite(FILES);
  const { problems } = extractApi({ root, libraries: [{ from: './index.ts', exports: ['Chpi'] }] });
  expect(problems).toMatchObject([
    { code: 'api-export', at: [0, 'exports', 0], hint: 'Did you mean "Chip"?' },
  ]);
});
