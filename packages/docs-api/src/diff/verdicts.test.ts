import { beforeAll, expect, it } from 'vitest';
import { diffEach } from '../testing/releases.js';

/** A title, a source in which `«old→new»` marks each edit, and every change: `!` breaks, and `?` may. */
type Case = [title: string, source: string, ...changes: string[]];

const box = (props: string, more = '') =>
  `${more}; export declare function Box$(props: ${props}): null;`;
const POLYMORPHIC = `type Props<C extends React.ElementType> = Own & { as?: C } & Omit<React.ComponentProps<C>, keyof Own | 'as'>;
  export declare function Box$<C extends React.ElementType = 'div'>(props: Props<C>): null;`;

const PROPS: Case[] = [
  [
    'a new default in the code',
    'export const Box$ = ({ a«→ = 1» }: { a?: number }) => <i>{a}</i>',
    '?changed Box.a',
  ],
  ['a wider prop', box("{ size: 's'«→ | 'l'» }"), 'changed Box.size'],
  ['a narrower prop', box("{ size?: 's'« | 'l'→» }"), '!changed Box.size'],
  ['literals that become string', box("{ size: «'s' | 'l'→string» }"), 'changed Box.size'],
  ['boolean that becomes true', box('{ on: «boolean→true» }'), '!changed Box.on'],
  [
    'a suggestion that goes',
    box("{ color: 'red' | «'blue' |→» (string & {}) }"),
    'changed Box.color',
  ],
  [
    'props that come and go',
    box('{ «a?: 1→b?: 1; c: 1» }'),
    '!removed Box.a',
    '!added Box.c',
    'added Box.b',
  ],
  [
    'props made required and optional',
    box('{ a«?→»: 1; b«→?»: 1 }'),
    '!changed Box.a',
    'changed Box.b',
  ],
  ['undefined that becomes optional', box('{ a«: 1 | undefined→?: 1» }'), 'changed Box.a'],
  ['a deprecated prop', box('{\n«→/** @deprecated Use b. */»\na?: 1 }'), 'deprecated Box.a'],
  ['a tagged default', box('{\n/** @default «1→2» */\na?: number }'), '?changed Box.a'],
  [
    'a default in the code',
    'export function Box$({ a = «1→2» }: { a?: number }) { return <i>{a}</i>; }',
    '?changed Box.a',
  ],
  ['any that becomes string', box('{ a: «any→string» }'), '!changed Box.a'],
  [
    'a nested prop',
    box('{ items: Item[] }', 'interface Item { id: string; «→rank: number» }'),
    '!changed Box.items',
  ],
  [
    'a readonly array',
    box('{ a: «→readonly» 1[]; b: «readonly→» 1[] }'),
    '!changed Box.b',
    'changed Box.a',
  ],
  [
    'a recursive prop',
    box('{ root: Tree }', 'interface Tree { id: string« | number→»; kids: Tree[] }'),
    '!changed Box.root',
  ],
  [
    'an ever-growing type',
    box('{ a: Deep<string> }', 'interface Deep<T> { at: T; next: Deep<T[]>; «gone?: 1→» }'),
    '!changed Box.a',
  ],
  [
    'a type nested in itself',
    box('{ a: In<In<In<In<«1 | 2→1»>>>> }', 'interface In<T> { at: T }'),
    '!changed Box.a',
  ],
  [
    'a slot',
    box('{ slots?: { «icon?: string→end?: string» } }'),
    '!removed Box.slots.icon',
    'added Box.slots.end',
  ],
  [
    'a template',
    box('{ a: «string→`${number}px`»; b: «`${number}px`→string» }'),
    '!changed Box.a',
    'changed Box.b',
  ],
  [
    'a mode that gains a prop',
    box("{ mode: 'one' } | { mode: 'many'; «→max?: number» }"),
    'added Box.max',
  ],
  [
    'a mode that goes',
    box("{ mode: 'one' } | { mode: 'two' } «| { mode: 'many'; max?: 1 }→»"),
    '!removed Box.max',
    '!changed Box',
  ],
  [
    'a prop that leaves one mode',
    box("{ mode: 'one'; «max?: 1→» } | { mode: 'many'; max?: 1 }"),
    '!changed Box.max',
  ],
  [
    'props that split into modes',
    box("«{ mode: 'a' | 'b' }→{ mode: 'a' } | { mode: 'b' }»"),
    '?changed Box.mode',
    'changed Box',
  ],
  [
    'a polymorphic component',
    `interface Own { «a?: 1→b?: 1» } ${POLYMORPHIC}`,
    '!removed Box.a',
    'added Box.b',
  ],
];

const CALLBACKS: Case[] = [
  [
    'props that are handed back',
    box('Box$Props', 'export interface Box$Props { a: 1«→ | 2»; styles?(props: Box$Props): void }'),
    '?changed Box.styles',
    'changed Box.a',
  ],
  ['a wider argument', box('{ on(value: string«→ | null»): void }'), '!changed Box.on'],
  ['a narrower argument', box('{ on?: (value: string« | null→») => void }'), 'changed Box.on'],
  ['another argument', box('{ on(a: 1«→, b: 2»): void }'), 'changed Box.on'],
  ['one argument fewer', box('{ on(a: 1«, b: 2→»): void }'), '!changed Box.on'],
  ['an argument that may be absent', box('{ on(a«→?»: 1): void }'), '!changed Box.on'],
  [
    "an argument's properties",
    box('{ on(e: { a: 1; «→b: 1» }): void; off(e: { a: 1; «c?: 1→» }): void }'),
    '!changed Box.off',
    'changed Box.on',
  ],
  [
    "what the user's callback returns",
    box('{ a(): 1«→ | 2»; b(): 1« | 2→» }'),
    '!changed Box.b',
    'changed Box.a',
  ],
  [
    'a result that is needed now',
    box('{ a(): «void→boolean»; b(): «boolean→void» }'),
    '!changed Box.a',
    'changed Box.b',
  ],
  [
    'a callback in a callback',
    box('{ render(set: (value: 1«→ | 2») => void): void }'),
    'changed Box.render',
  ],
  [
    'a type used both ways',
    box('{ value: Day; on(day: Day): void }', 'type Day = string«→ | null»'),
    '!changed Box.on',
    'changed Box.value',
  ],
];

const REACT: Case[] = [
  [
    'a wider prop for a slot',
    box('{ icon?: React.ComponentType<{ size: 1«→ | 2» }> }'),
    '!changed Box.icon',
  ],
  [
    'a required prop that leaves defaultProps',
    'export class Box$ extends React.Component<{ a: number }> { «static defaultProps = { a: 1 }→» }',
    '!changed Box.a',
  ],
  [
    'a node that becomes text',
    box('{ a: «React.ReactNode→string»; b: «string→React.ReactNode» }'),
    '!changed Box.a',
    'changed Box.b',
  ],
  [
    'an element that becomes a node',
    box('{ a?: React.«ReactElement→ReactNode» }'),
    'changed Box.a',
  ],
  [
    'another event',
    box('{ a?: React.«Mouse→Keyboard»EventHandler; b(e: React.«Synthetic→Mouse»Event): void }'),
    '!changed Box.a',
    'changed Box.b',
  ],
  [
    'a date that becomes text',
    box('{ a: «Date→string»; b: Date«→ | string» }'),
    '!changed Box.a',
    'changed Box.b',
  ],
  ['attributes that go', box('{ a?: 1 }« & React.HTMLAttributes<HTMLElement>→»'), '!changed Box'],
  [
    'an attribute that is omitted',
    box("Omit<React.HTMLAttributes<HTMLElement>, 'id'«→ | 'title'»>"),
    '!removed Box.title',
  ],
  [
    'an attribute that is narrowed',
    box('Own', "interface Own extends React.HTMLAttributes<HTMLElement> { «→title?: 'a'» }"),
    '!changed Box.title',
  ],
  [
    "a slot's props",
    box('{ as?: React.ComponentType<{ a: 1; «→b: 1» }>; by?: React.FC<{ «c: 1→» }> }'),
    '!changed Box.by',
    'changed Box.as',
  ],
  [
    "a ref's handle",
    box('{ a?: React.Ref<{ x(): void; «→y(): void» }>; b?: React.Ref<{ «z(): void→» }> }'),
    '!changed Box.b',
    'changed Box.a',
  ],
  [
    'a ref that is forwarded now',
    'export declare const Box$: «React.FC<{ a: 1 }>→React.ForwardRefExoticComponent<{ a: 1 } & React.RefAttributes<HTMLElement>>»',
    'added Box.ref',
  ],
];

const FUNCTIONS: Case[] = [
  [
    'a guard that goes',
    'export declare function run$(a: unknown): «a is string→boolean»',
    '!changed run.returns',
  ],
  [
    'a guard that comes',
    'export declare function run$(a: unknown): «boolean→a is string»',
    'changed run.returns',
  ],
  [
    'a guard for another type',
    'export declare function run$(a: unknown): a is «string→number»',
    '?changed run.returns',
  ],
  [
    'parameters',
    'export declare function run$(a: 1«→ | 2», b: 1« | 2→», c«?→»: 1, «→d?: 1»): void',
    '!changed run.b',
    '!changed run.c',
    'changed run.a',
    'added run.d',
  ],
  ['a new required parameter', 'export declare function run$(«→a: 1»): void', '!added run.a'],
  ['a parameter that goes', 'export declare function run$(«a?: 1→»): void', '!removed run.a'],
  [
    'parameters that change places',
    'export declare function run$(«from: 1, to: 1→to: 1, from: 1»): void',
    '?changed run.from',
    '?changed run.to',
  ],
  [
    'a rest parameter',
    'export declare function run$(«a: string→...a: string[]»): void',
    'changed run.a',
  ],
  [
    'results',
    'export declare function a$(): 1«→ | 2»; export declare function b$(): Promise<1« | 2→»>',
    '!changed a.returns',
    'changed b.returns',
  ],
  [
    'a result that is any now',
    'export declare function run$(): «string→any»',
    '?changed run.returns',
  ],
  [
    "a hook's options and result",
    'export declare function useIt$(options: { «a?: 1→b?: 1» }): { c«→?»: 1; «d: 1→e: 1» }',
    '!removed useIt.options.a',
    '!removed useIt.returns.d',
    '!changed useIt.returns.c',
    'added useIt.options.b',
    'added useIt.returns.e',
  ],
  [
    "a hook's defaults",
    'export function useIt$(a = «1→2», { b = «1→2» }: { b?: number } = {}) { return a + b; }',
    '?changed useIt.a',
    '?changed useIt.options.b',
  ],
  [
    'a setter in a tuple',
    'export declare function useIt$(): [1, (value: 1« | 2→») => void]',
    '!changed useIt.returns',
  ],
  [
    'an overload that goes',
    'export declare function run$(a: 1): 1; «export declare function run$(a: 2): 2→»',
    '!changed run',
  ],
  [
    'an overload that comes',
    'export declare function run$(a: 1): 1; «→export declare function run$(a: 2): 2»',
    'changed run',
  ],
  [
    'an overload that changes',
    'export declare function run$(a: 1): 1; export declare function run$(a: 2, b: 2): 2«→ | 3»',
    '!changed run.returns',
  ],
  [
    'constraints',
    'export declare function a$<T extends 1«→ | 2»>(x: T): T; export declare function b$<T«→ extends 1»>(x: T): T',
    '!changed b',
    'changed a',
  ],
  [
    'a function made generic',
    'export declare function run$«(a: string): string→<T>(a: T): T»',
    '?changed run.a',
    '?changed run.returns',
    'changed run',
  ],
  [
    'a conditional result',
    'export declare function run$<T>(a: T): T extends string ? 1 : «2→3»',
    '?changed run.returns',
  ],
  [
    'members of a function',
    'export declare const toast$: { (): void; «warn→info»(): void }',
    '!removed toast.warn',
    'added toast.info',
  ],
];

const EXPORTS: Case[] = [
  ['a class made abstract', 'export «→abstract» class Store$ {}', '!changed Store'],
  [
    'a constructor made private',
    'export class Store$ { «→private» constructor() {} }',
    '!changed Store.constructor',
  ],
  [
    'a deprecated member, and not its owner',
    'export function run$() {}\n«→/** @deprecated */»\nrun$.a = 1',
    'deprecated run.a',
  ],
  ['exports that come and go', 'export const «a$→b$» = 1', '!removed a', 'added b'],
  ['an alias that goes', box('{}') + '«export { Box$ as Frame$ }→»', '!removed Frame'],
  [
    'a deprecated alias',
    `${box('{}')} export {\n«→/** @deprecated */»\nBox$ as Frame$ }`,
    'deprecated Frame',
  ],
  [
    'a value that is only a type now',
    'class Store$ { a = 1 } export «→type» { Store$ }',
    '!changed Store',
  ],
  [
    'a type that is a value now',
    'class Store$ { a = 1 } export «type→» { Store$ }',
    'changed Store',
  ],
  [
    'parts',
    'declare function Part(props: { «a?: 1→» }): null; export const Tabs$ = { Part, «List: Part→» }',
    '!removed Tabs.List',
    '!removed Tabs.Part.a',
  ],
  [
    'a class',
    'export declare class Store$ { constructor(«→key: string»); get(): 1«→ | 2»; set(a: 1«→ | 2»): void; «drop(): void→size: number»; «→private» x: 1; private «a→b»: 1; static «of→from»(): 1 }',
    '!removed Store.drop',
    '!removed Store.of',
    '!removed Store.x',
    '!changed Store.constructor',
    '!changed Store.get',
    'changed Store.set',
    'added Store.from',
    'added Store.size',
  ],
  [
    'an instance that is passed back',
    'export declare class Store$ { a(): 1; «→b(): 1» } export declare function run$(store: Store$): void',
    'added run.store.b',
    'added Store.b',
  ],
  [
    'an abstract method',
    'export declare abstract class Base$ { «→abstract run(): void» }',
    '!added Base.run',
  ],
  [
    'an enum',
    "export enum Side$ { A = 'a', «B = 'b'→C = 'c'», D = «'d'→'e'» }",
    '!removed Side.B',
    '?changed Side.D',
    'added Side.C',
  ],
  [
    'an enum that is handed out',
    'export enum Side$ { A, B, «→C» } export declare function get$(): Side$',
    '!changed get.returns',
    'added Side.C',
  ],
  [
    'constants',
    "export const A$ = «'1.0'→'1.1'»; export const B$ = «1→'1'»; export const C$ = { «a→b»: 1 }",
    '!changed B',
    '!removed C.a',
    '?changed A',
    'added C.b',
  ],
  [
    "a component's props type",
    box('Box$Props', 'export interface Box$Props { a: 1«→ | 2» }'),
    'changed Box.a',
  ],
  [
    'an exported type that is passed in',
    box('{ size?: Size$ }', "export type Size$ = 's' | 'm'«→ | 'l'»"),
    'changed Box.size',
    'changed Size',
  ],
  [
    'an exported type that is handed out',
    box('{ on(e: Info$): void }', 'export interface Info$ { a: 1«→ | 2»; «→b: 1» }'),
    '!changed Box.on',
    '!changed Info.a',
    'added Info.b',
  ],
  [
    'a type that nothing uses',
    'export interface Lone$ { a: 1«→ | 2»; «b: 1→c?: 1» }',
    '!removed Lone.b',
    '?changed Lone.a',
    'added Lone.c',
  ],
  ['a type parameter that goes', 'export interface List$<«A, →»B> { b: B }', '!changed List'],
  ["a type's parameters", 'export interface List$<A«→, B»> { a: A }', '!changed List'],
];

const UNCHANGED: Case[] = [
  ['a default that is only documented now', box('{\n«→/** @default 1 */»\na?: number }')],
  [
    'a renamed private type',
    box(
      '«Old→New»',
      'interface «Old→New» { a: «Kid→Child»[] } type «Kid→Child» = { self?: «Kid→Child» }',
    ),
  ],
  [
    'another order',
    box('{ «a: \'x\' | \'y\'; b: { k: 1 } | { k: 2 }→b: { k: 2 } | { k: 1 }; a: "y" | "x"» }'),
  ],
  [
    'other spellings',
    box(
      '{ a: «string[]→Array<string>»; b«(x: 1): void→: (y: 1) => void»; c?: boolean«→ | undefined»; d: «Record<string, 1>→{ [key: string]: 1 }» }',
    ),
  ],
  [
    'an intersection for an interface',
    box(
      '«{ a: 1; b?: 2 }→Pick<All, "a"> & Partial<Omit<All, "a">>»',
      'interface All { a: 1; b: 2 }',
    ),
  ],
  [
    'a renamed type parameter',
    'export declare function run$<«T→Item»>(a: «T→Item»): «T→Item» extends 1 ? 1 : 2',
  ],
  [
    'a memo around a function',
    '«export function Box$(props: { a: 1 }) { return <i />; }→export const Box$ = React.memo((props: { a: 1 }) => null)»',
  ],
  [
    'a handler written out',
    box(
      '{ on?: «React.MouseEventHandler<HTMLElement>→(event: React.MouseEvent<HTMLElement>) => void» }',
    ),
  ],
  [
    'a prop that is inherited now',
    box(
      'Own',
      'interface Own extends React.HTMLAttributes<HTMLElement> { «id?: string; onClick?: React.MouseEventHandler<HTMLElement>→» }',
    ),
  ],
  [
    'a default that moves to the code',
    `export function Box$({ a«→ = "m"» }: {\n«/** @default 'm' */→»\na?: string }) { return <i>{a}</i>; }`,
  ],
  ['another comment', box('{\n/** «Old→New». */\na?: 1 }')],
  [
    'what is internal',
    box('{\n/** @internal */\n«a→b»?: 1; «__c?: 1→» }') +
      '\n«→/** @internal */»\nexport const d$ = 1',
  ],
  [
    'overloads in another order',
    '«export declare function run$(a: 1): 1;→» export declare function run$(a: 2): 2; «→export declare function run$(a: 1): 1»',
  ],
];

const CASES = [...PROPS, ...CALLBACKS, ...REACT, ...FUNCTIONS, ...EXPORTS, ...UNCHANGED];
const pick = (source: string, side: string) => source.replace(/«([^→]*)→([^»]*)»/g, side);
const MARKS = new Map([
  [true, '!'],
  [null, '?'],
  [false, ''],
]);
let results: ReturnType<typeof diffEach>;

beforeAll(() => {
  results = diffEach(CASES.map(([, source]) => [pick(source, '$1'), pick(source, '$2')]));
});

it.each(CASES.map(([title, , ...changes], index) => ({ title, changes, index })))(
  'judges $title',
  ({ changes, index }) => {
    const found = results[index].map(
      (each) =>
        `${MARKS.get(each.breaking)}${each.kind} ${[each.export, each.member].filter(Boolean).join('.')}`,
    );
    expect(found).toEqual(changes);
  },
);

it('says where in a member the difference is, and what it is', () => {
  const say = (title: string) =>
    results[CASES.findIndex(([each]) => each === title)].map(({ message }) => message);
  expect(say('a narrower prop')).toEqual(["no longer takes `'l'`"]);
  expect(say('a wider argument')).toEqual(['`on(value)`: can now also be `null`']);
  expect(say('a nested prop')).toEqual(['`items[].rank`: added, and required']);
  expect(say('a default in the code')).toEqual(['default is now `2`, was `1`']);
  expect(say('a prop that leaves one mode')).toEqual(["removed (with `mode: 'one'`)"]);
  expect(say('a value that is only a type now')).toEqual(['now only a type']);
});
