import { beforeAll, describe, expect, it } from 'vitest';
import { extractFiles, toText, type Extracted } from '../testing/extract.js';

const STYLE_PROPS = Array.from({ length: 10 }, (_, n) => `m${n}?: number;`).join(' ');
const NINE = Array.from({ length: 9 }, (_, n) => `field${n}: string;`).join(' ');
const CHAIN = Array.from(
  { length: 40 },
  (_, n) => `interface Link${n} { next: Link${n + 1}; ${NINE} }`,
);

const FILES = {
  'root.tsx': `
    export interface PanelRootProps { open?: boolean }
    export function PanelRoot(props: PanelRootProps) { return null; }
    export function PanelBody(props: { inset?: number }) { return null; }`,
  'parts.ts': `export { PanelRoot, PanelRoot as Root, PanelBody as Body } from './root';`,
  'attributes.ts': `/** Present when it is open. */ export const open = 'data-open';`,
  'index.tsx': `
    export * as Panel from './parts';
    export type * from './root';
    export * as PanelBodyDataAttributes from './attributes';
    export function Toast(props: { text: string }) { return null; }
    export function toast(text: string) {}
    /** @deprecated Use Toast. */
    export const Snack = Toast;
    export class Stamp extends Date { label = ''; }
    const Side = { Top: 'top', End: 'end' } as const;
    type Side = (typeof Side)[keyof typeof Side];
    export type { Side };
    export const SMALL = 1;
    export const DEFAULT_SIZE = SMALL;`,
  'styled.tsx': `
    interface StyleProps { ${STYLE_PROPS} }
    type Props = StyleProps & { __vars?: object; tone?: string };
    export const A = (props: Props) => null, B = (props: Props) => null, C = (props: Props) => null;
    export const D = (props: Props) => null;
    export const E = ({ m0 = 4 }: Props) => null;`,
  'node_modules/dates/index.d.ts': `
    export interface Locale { ${NINE} more: Rules }
    export interface Rules { ${NINE} }
    export interface Zone { ${NINE} }`,
  'grid.tsx': `
    import type { Locale, Zone } from 'dates';
    interface ApiCommunity { ${NINE} }
    export type Api = ApiCommunity;
    export interface CellParams { ${NINE} row: Row }
    interface Row { ${NINE} }
    declare const Tags: Record<'div' | 'span', { size: number }>;
    type Held<T> = { current: T };
    type Chosen = { row: Row }['row'];
    type Details = { reason: string };
    type Value<Many> = Many extends true ? string[] : string;
    export function Grid<Many>(props: {
      apiRef?: React.RefObject<ApiCommunity>;
      onCell?(params: CellParams, details: Details, target: HTMLElement): void;
      locale?: Locale;
      zone?: Zone;
      chosen?: Chosen;
      held?: Held<ApiCommunity>;
      tag?: typeof Tags.div;
      value?: Value<Many>;
    }) { return null; }`,
  'node_modules/menus/index.d.ts': `
    export declare const MenuItem: (props: { text: string }) => null;
    export declare const Menu: { (props: {}): null; Item: (props: { text: string }) => null };
    export declare const Heading: typeof MenuItem;`,
  'node_modules/menus/index.js': `
    export const MenuItem = () => null, Menu = () => null, Heading = () => null;
    Menu.Item = MenuItem;`,
  'chain.ts': `${CHAIN.join('\n')} type Link40 = string; export function walk(): Link0 { throw 0; }`,
};

let api: Extracted;
beforeAll(() => {
  api = extractFiles(FILES, [
    { path: '/api', from: './index.tsx' },
    { path: '/api', from: './index.tsx', groupParts: true },
    { path: '/api', from: './styled.tsx', overrides: { D: { __vars: {} } } },
    {
      path: '/grid',
      from: './grid.tsx',
      exports: ['Grid', 'Api'],
      typeLinks: { Zone: 'https://dates.example/zone' },
    },
    { path: '/chain', from: './chain.ts' },
    { from: './styled.tsx', sharedProps: ['Styles'] },
    { from: 'menus' },
  ]);
}, 120_000);

const listPlaces = (entry: number): string[] =>
  api.exports
    .filter((each) => each.entry === entry)
    .map(({ kind, name, path, anchor }) => `${kind} ${name} ${path}${anchor ? `#${anchor}` : ''}`);

describe('pages', () => {
  it('are one for each thing, and a new kind leaves a component its slug', () => {
    expect(listPlaces(0)).toEqual([
      'constant DEFAULT_SIZE /api/default-size/',
      'component Panel.Body /api/panel-body/',
      'enum PanelBodyDataAttributes /api/panel-body/#panel-body-data-attributes',
      'component Panel.Root /api/panel-root/',
      'constant SMALL /api/small/',
      'type Side /api/side/',
      'class Stamp /api/stamp/',
      'component Toast /api/toast/',
      'function toast /api/toast-2/',
    ]);
  });

  it('have the other names as aliases, and the addresses that those had', () => {
    expect(api.get('Panel.Root')).toMatchObject({
      aliases: [
        { name: 'Panel.PanelRoot' },
        { name: 'PanelRoot', isType: true },
        { name: 'PanelRootProps', isType: true },
      ],
      formerPaths: ['/api/panel-panel-root/', '/api/panel-root-2/'],
      imports: [{ name: 'Panel' }],
    });
    expect(api.get('Toast')).toMatchObject({
      aliases: [{ name: 'Snack', deprecated: { text: 'Use Toast.' } }],
      formerPaths: ['/api/snack/'],
    });
    expect(api.get('Toast').deprecated).toBeUndefined();
    expect(api.get('Stamp').formerPaths).toEqual(['/api/stamp-utc/']);
  });

  it("go by a package's code where its types cannot tell what is one thing", () => {
    expect(listPlaces(6)).toEqual([
      'component Heading /heading/',
      'component Menu /menu/',
      'component Menu.Item /menu-item/',
    ]);
    expect(api.get('Menu.Item', 6).aliases).toEqual([{ name: 'MenuItem' }]);
  });

  it("hold a component's parts together when asked, in the library's order", () => {
    expect(listPlaces(1).filter((place) => place.includes('/panel/'))).toEqual([
      'namespace Panel /api/panel/',
      'component Panel.Root /api/panel/#panel-root',
      'component Panel.Body /api/panel/#panel-body',
      'enum PanelBodyDataAttributes /api/panel/#panel-body-data-attributes',
    ]);
    expect(api.get('Panel.Body', 1).formerPaths).toContain('/api/panel-body/');
    expect(api.row('Panel.Body', 'data-open', 1).description?.text).toBe(
      'Present when it is open.',
    );
  });
});

describe('shared props', () => {
  it('are listed once, apart from one that a component gives a default', () => {
    expect(api.lines('A', 'props', 2)).toEqual(['tone: string']);
    expect(api.get('A', 2).shared).toMatchObject([
      { href: '/api/style-props/', props: { length: 10 } },
    ]);
    expect(api.lines('StyleProps', 'properties', 2)).toHaveLength(10);
    expect(api.lines('E', 'props', 2)).toEqual(['m0: number = 4', 'tone: string']);
  });

  it('hide a private prop unless an override names it', () => {
    expect(api.lines('D', 'props', 2)).toEqual(['__vars: object', 'tone: string']);
  });

  it('are a problem when the option names no such type', () => {
    expect(api.problems).toMatchObject([{ code: 'api-export', at: [5, 'sharedProps', 0] }]);
  });
});

describe('a name in a type', () => {
  const listLinks = (name: string, row: string) =>
    api.row(name, row, 3).type.flatMap(({ text, href }) => (href ? `${text} ${href}` : []));

  it('links to its page under its public name, or to React or MDN', () => {
    expect(listLinks('Grid', 'apiRef')).toEqual([
      'React.RefObject https://react.dev/learn/manipulating-the-dom-with-refs',
      'Api /grid/api/',
    ]);
    expect(listLinks('Grid', 'onCell')).toEqual([
      'CellParams /grid/cell-params/',
      'HTMLElement https://developer.mozilla.org/docs/Web/API/HTMLElement',
    ]);
    expect(listLinks('Grid', 'zone')).toEqual(['Zone https://dates.example/zone']);
  });

  it('is explained in the row when it is short', () => {
    const explain = (row: string) =>
      api.row('Grid', row, 3).definitions?.map(({ name, type }) => `${name} = ${toText(type)}`);
    expect(explain('onCell')).toEqual(['Details = { reason: string }']);
    expect(explain('tag')).toEqual(['typeof Tags.div = { size: number }']);
    expect(explain('held')).toEqual(['Held<Api> = { current: Api }']);
    expect(explain('chosen')).toEqual(['Chosen = Row']);
    expect(explain('value')).toEqual(['Value<Many> = Many extends true ? string[] : string']);
  });

  it('gets a page when it is long, with an import only if it is exported', () => {
    expect(api.get('CellParams', 3)).toMatchObject({
      isRelated: true,
      imports: [{ isType: true }],
    });
    expect(listLinks('CellParams', 'row')).toEqual(['Row /grid/row/']);
    expect(api.get('Row', 3).imports).toEqual([]);
  });

  it('is followed one step into another library', () => {
    expect(listLinks('Grid', 'locale')).toEqual(['Locale /grid/locale/']);
    expect(api.row('Locale', 'more', 3).definitions).toEqual([
      { name: 'Rules', type: [], package: 'dates' },
    ]);
  });

  it('shares a page with others when there are many', () => {
    const related = api.exports.filter(({ entry, isRelated }) => entry === 4 && isRelated);
    expect(new Set(related.map(({ path }) => path)).size).toBe(3);
    const { path, anchor } = api.get('Link8', 4);
    expect(api.row('Link7', 'next', 4).type).toEqual([
      { text: 'Link8', href: `${path}#${anchor}` },
    ]);
  });
});
