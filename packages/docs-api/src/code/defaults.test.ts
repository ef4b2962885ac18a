import { beforeAll, expect, it } from 'vitest';
import { extractFiles, type Extracted } from '../testing/extract.js';

/** Each is a component's code, with what is then the default of its `size`. */
const CASES: Record<string, [code: string, size: string | undefined]> = {
  InHead: ['({ size = "md" }) => null', "'md'"],
  Minified: ['forwardRef(function({size:e=!0},t){return null})', 'true'],
  InBody: [
    'memo(forwardRef(__name((all) => { const props = all; const { size = 5e3 } = props; }, "x")))',
    '5000',
  ],
  Constant: ['({ size = SIZES.Large }) => null', '40'],
  Imported: ['({ size = [\n  GAP,\n  "x",\n] }) => null', "[8, 'x']"],
  Sibling: ['({ max: m, size = m }) => null', 'max'],
  Fallback: ['(props) => jsx("i", { width: props.size ?? 3 })', '3'],
  Mantine: [
    'factory((_props) => { const props = useProps("M", defaultProps, _props); const { size } = props; })',
    "'sm'",
  ],
  Merged: ['(given) => { const { size } = { ...defaultProps, ...given }; }', "'sm'"],
  Themed: [
    '(given) => { const props = useThemeProps({ props: given }); const { size = 2 } = props; }',
    '2',
  ],
  Forwarded: ['({ max, ...rest }) => jsx(Inner, { ...popperScope, ...rest })', '7'],
  Preset: ['(props) => React.createElement(Inner, _extends({ size: 1 }, props))', '1'],
  Static: ['Object.assign((props) => null, { defaultProps })', "'sm'"],
  Frozen: ['(given) => { const { size } = { ...FROZEN, ...given }; }', '5'],
  Indexed: ['({ size = FROZEN["steps"][1] }) => null', "'b'"],
  Template: ['({ size = `${GAP}px` }) => null', "'8px'"],
  Separated: ['({ size = 1_000 }) => null', '1000'],
  Assigned: ['({ size }) => { size ??= 3; return size; }', '3'],

  Sometimes: ['({ size, max }) => { if (max) size ??= 3; return size; }', undefined],
  Private: ['({ size = measure() }) => null', undefined],
  Changing: ['({ size = counter }) => null', undefined],
  FromContext: [
    '(props) => { const theme = useTheme(); const { size = theme.size } = props; }',
    undefined,
  ],
  OtherObject: ['(props) => { const { size = 9 } = useTheme(); }', undefined],
  Nested: ['(props) => items.map(({ size = 9 }) => size)', undefined],
  AlsoRead: ['({ size }) => (size === undefined ? null : size ?? 3)', undefined],
  Chained: ['({ size }) => size ?? useTheme().size ?? 3', undefined],
  TakenOut: ['({ size, ...rest }) => jsx(Inner, { ...rest, width: size })', undefined],
  Overridden: ['(props) => jsx(Inner, { ...props, size: scale(props.size) })', undefined],
  UnknownSpread: ['(props) => jsx(Inner, { ...useConfig(), ...props })', undefined],
  Branches: ['(props) => (props.max ? jsx(Inner, props) : jsx("div", props))', undefined],
  Wrapped: ['withDefaults(Inner, { size: 1 })', undefined],
  Circular: ['(props) => jsx(Circular, props)', undefined],
};
const entries = Object.entries(CASES);
const declare = (name: string) =>
  `export declare const ${name}: (props: { size?: unknown; max?: number }) => null;`;

const FILES = {
  'node_modules/ui/package.json':
    '{ "types": "types/index.d.ts", "main": "lib.js", "module": "esm/index.js" }',
  'node_modules/ui/types/index.d.ts': `
    ${entries.map(([name]) => declare(name)).join('\n')}
    export declare const Menu: ((props: {}) => null) & { Item: (props: { size?: number }) => null };`,
  'node_modules/ui/esm/index.js': `export * from './all'; export { default as Menu } from './menu.js';`,
  'node_modules/ui/esm/inner.js': `export const GAP = 8; export default function Inner({ size = 7 }) {}`,
  'node_modules/ui/esm/menu.js': `import Inner from './inner'; const Menu = () => null; Menu.Item = Inner; export default Menu;`,
  'node_modules/ui/esm/all.js': `
    import Inner, { GAP } from './inner.js';
    var SIZES = { Large: 40 }, counter = 0;
    const defaultProps = { size: 'sm' };
    const FROZEN = Object.freeze({ size: 5, steps: ['a', 'b'] });
    function measure() { counter++; }
    ${entries.map(([name, [code]]) => `export const ${name} = ${code};`).join('\n')}`,
  'node_modules/old/index.d.ts': declare('Old'),
  'node_modules/old/index.js': `var _old = require('./old');
    Object.defineProperty(exports, 'Old', { get: function () { return _old.Old; } });`,
  'node_modules/old/old.js': `const Old = ({ size = 6 }) => null; exports.Old = Old;`,
  'base.ts': 'export interface BaseProps { /** @default 2 */ size?: number }',
  'index.tsx': `
    import type { BaseProps } from './base';
    export const Derived = ({ size = 3 }: BaseProps) => null;
    import { Component } from 'react';
    export const epoch = new Date(0);
    export const Clock = ({ size = epoch }: { size?: Date }) => null;
    export const WIDE = '(min-width: 60em)';
    export const Media = ({ size = WIDE }: { size?: string }) => null;
    const DELAY = 350;
    export function Tip({ size = DELAY * 2 }: { size?: number }) { return null; }
    export function Chip(props: { href: string; size?: number }): null;
    export function Chip(props: { onPress(): void; size?: number }): null;
    export function Chip({ size = 12 }: { size?: number }) { return null; }
    export class Meter extends Component<{ size?: number }> { static defaultProps = { size: 250 }; render() { return null; } }
    export class Dial extends Meter {}
    export class Gauge extends Component<{ size: number }> { static get defaultProps() { return { size: 9 }; } }
    export const Outer = (props: { size?: number }) => <Tip {...props} />;
    export const Tagged = ({ size = 1 }: { /** @default 2 */ size?: number }) => null;`,
  'tag.jsx': `
    /**
     * @typedef {object} TagProps
     * @property {'sm' | 'md'} [size='md'] How large the tag is.
     */

    /** @param {TagProps} props */
    export function Tag(props) { return null; }`,
};

let api: Extracted;
beforeAll(() => {
  api = extractFiles(FILES, [{ from: ['ui', 'old', './index.tsx', './tag.jsx'] }]);
}, 120_000);

it.each(entries)("reads a package's JavaScript, or gives no default: %s", (name, [, size]) => {
  expect(api.row(name, 'size').default?.text).toBe(size);
});

it.each([
  ['an assigned part', 'Menu.Item', '7'],
  ['CommonJS', 'Old', '6'],
  ['a private constant', 'Tip', '350 * 2'],
  ['an exported instance', 'Clock', 'epoch'],
  ['an exported string that reads like a call', 'Media', "'(min-width: 60em)'"],
  ['overloads', 'Chip', '12'],
  ['a class', 'Meter', '250'],
  ['a base class', 'Dial', '250'],
  ['a getter, for a prop that only the class requires', 'Gauge', '9'],
  ['JSX', 'Outer', '350 * 2'],
  ['a tag, before the code', 'Tagged', '2'],
  ['the code, before an inherited tag', 'Derived', '3'],
  ['a JSDoc type', 'Tag', "'md'"],
])('reads a default from %s', (_, name, size) => {
  expect(api.row(name, 'size').default?.text).toBe(size);
});
