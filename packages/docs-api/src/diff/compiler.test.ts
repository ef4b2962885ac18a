import ts from 'typescript';
import { beforeAll, expect, it } from 'vitest';
import { diffEach } from '../testing/releases.js';

// Random types, each with a random edit. The compiler says whether one fits the other.

type Type =
  | { is: 'atom'; text: string }
  | { is: 'union'; of: Type[] }
  | { is: 'list'; wrap: string; item: Type }
  | { is: 'object'; members: { name: string; optional: boolean; type: Type }[] }
  | { is: 'function'; parameters: Type[]; result: Type };

const ATOMS = [
  'string',
  'number',
  'boolean',
  'true',
  "'a'",
  "'b'",
  '1',
  '2',
  'null',
  'Date',
  'Self',
];
const WRAPS = ['Array', 'ReadonlyArray', 'Promise'];
const COUNT = Number(process.env.DIFF_CASES ?? 150);

let seed = Number(process.env.DIFF_SEED ?? 1);
const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
const oneOf = <Item>(items: Item[]) => items[random(items.length)];
const some = <Item>(most: number, make: (index: number) => Item) =>
  Array.from({ length: 1 + random(most) }, (_, index) => make(index));
const atom = (): Type => ({ is: 'atom', text: oneOf(ATOMS.slice(0, -1)) });

/** `id` keeps an object from being one of the compiler's weak types, which have rules of their own. */
function makeObject(depth: number, tag = "'x'"): Type {
  const members = some(2, (index) => ({
    name: `p${index}`,
    optional: random(2) === 0,
    type: make(depth - 1),
  }));
  const self = { name: 'self', optional: true, type: { is: 'atom', text: 'Self' } as Type };
  return {
    is: 'object',
    members: [
      { name: 'id', optional: false, type: { is: 'atom', text: tag } },
      ...members,
      ...(random(4) ? [] : [self]),
    ],
  };
}

function make(depth: number): Type {
  switch (depth > 0 ? random(6) : 0) {
    case 1:
      return {
        is: 'union',
        of: [...some(3, atom), make(depth - 1)].filter(({ is }) => is !== 'union'),
      };
    case 2:
      return { is: 'list', wrap: oneOf(WRAPS), item: make(depth - 1) };
    case 3:
      return makeObject(depth);
    case 4:
      return {
        is: 'function',
        parameters: some(2, () => make(depth - 1)),
        result: make(depth - 1),
      };
    case 5:
      return { is: 'union', of: some(3, (index) => makeObject(depth, `'k${index}'`)) };
    default:
      return atom();
  }
}

/** Edits one place. It removes no property or parameter: that breaks users, and the types still fit. */
function edit(type: Type): Type {
  const inOne = <Item>(items: Item[], change: (item: Item) => Item, from = 0) => {
    const at = from + random(items.length - from);
    return items.map((item, index) => (index === at ? change(item) : item));
  };
  const goesDown = random(4) > 0;
  switch (type.is) {
    case 'atom':
      return goesDown && type.text !== 'Self' ? atom() : { is: 'union', of: [type, atom()] };
    case 'union':
      if (random(2)) return { ...type, of: inOne(type.of, edit) };
      return {
        ...type,
        of: type.of.length > 1 && random(2) ? type.of.slice(1) : [...type.of, atom()],
      };
    case 'list':
      return goesDown ? { ...type, item: edit(type.item) } : { ...type, wrap: oneOf(WRAPS) };
    case 'function':
      return random(2)
        ? { ...type, parameters: inOne(type.parameters, edit) }
        : { ...type, result: edit(type.result) };
    case 'object':
      if (goesDown)
        return {
          ...type,
          members: inOne(type.members, (each) => ({ ...each, type: edit(each.type) }), 1),
        };
      if (random(2))
        return {
          ...type,
          members: inOne(type.members, (each) => ({ ...each, optional: !each.optional }), 1),
        };
      return {
        ...type,
        members: [...type.members, { name: 'extra', optional: random(2) === 0, type: atom() }],
      };
  }
}

/** With `aliases`, the same type in other words: backwards, and each part under a name. */
function print(type: Type, aliases?: string[]): string {
  const order = <Item>(items: Item[]) => (aliases ? items.toReversed() : items);
  const part = (inner: Type) => print(inner, aliases);
  function write(): string {
    switch (type.is) {
      case 'atom':
        return type.text;
      case 'union':
        return order(type.of).map(part).join(' | ');
      case 'list':
        return `${type.wrap}<${part(type.item)}>`;
      case 'object':
        return `{ ${order(type.members)
          .map((each) => `${each.name}${each.optional ? '?' : ''}: ${part(each.type)}`)
          .join('; ')} }`;
      case 'function':
        return `((${type.parameters.map((each, index) => `${aliases ? 'b' : 'a'}${index}: ${part(each)}`).join(', ')}) => ${part(type.result)})`;
    }
  }
  const text = write();
  return aliases && type.is !== 'atom'
    ? `Part${aliases.push(`type Part${aliases.length + 1} = ${text};`)}`
    : text;
}

function toSource(type: Type, aliases?: string[]): string {
  const self = `interface Self { value: ${print(type, aliases)} }`;
  return `${self} ${aliases?.join(' ') ?? ''}
    export declare function In$(props: { it: Self }): null;
    export declare function out$(): Self[];`;
}

const types = Array.from({ length: COUNT }, () => make(3)).map((type) => ({
  type,
  edited: edit(type),
}));
let edits: ReturnType<typeof diffEach>;
let rewrites: ReturnType<typeof diffEach>;

beforeAll(() => {
  const all = diffEach([
    ...types.map(({ type, edited }): [string, string] => [toSource(type), toSource(edited)]),
    ...types.map(({ type }): [string, string] => [toSource(type), toSource(type, [])]),
  ]);
  [edits, rewrites] = [all.slice(0, COUNT), all.slice(COUNT)];
});

function askCompiler(): { In: boolean; out: boolean }[] {
  const text = types
    .flatMap(({ type, edited }, index) =>
      [type, edited].map((each, side) =>
        `interface Self { value: ${print(each)} }`.replaceAll('Self', `T${index}_${side}`),
      ),
    )
    .join('\n');
  const options = { strict: true, lib: ['lib.es2020.d.ts'], types: [] };
  const host = ts.createCompilerHost(options);
  const file = ts.createSourceFile('cases.ts', text, ts.ScriptTarget.ESNext);
  const getSourceFile: typeof host.getSourceFile = (name, ...rest) =>
    name === 'cases.ts' ? file : host.getSourceFile(name, ...rest);
  const checker = ts
    .createProgram(['cases.ts'], options, { ...host, getSourceFile })
    .getTypeChecker();
  return types.map((_, index) => {
    const [before, after] = [0, 1].map((side) =>
      checker.getTypeAtLocation(file.statements[index * 2 + side]),
    );
    return {
      In: !checker.isTypeAssignableTo(before, after),
      out: !checker.isTypeAssignableTo(after, before),
    };
  });
}

it('agrees with the compiler on what breaks, in both directions', () => {
  const outcomes = askCompiler().flatMap((breaks, index) =>
    Object.entries(breaks).map(([name, expected]) => {
      const verdicts = edits[index]
        .filter((each) => each.export === name)
        .map(({ breaking }) => breaking);
      const found = verdicts.includes(true) || (verdicts.includes(null) ? null : false);
      return {
        name,
        expected,
        found,
        before: print(types[index].type),
        after: print(types[index].edited),
      };
    }),
  );
  expect(outcomes.filter(({ expected, found }) => found !== null && found !== expected)).toEqual(
    [],
  );
  const share = (verdict: boolean | null) =>
    outcomes.filter(({ found }) => found === verdict).length / outcomes.length;
  expect(Math.min(share(true), share(false))).toBeGreaterThan(0.25);
  expect(share(null)).toBeLessThan(0.02);
});

it('finds nothing in a type that is only written another way', () => {
  expect(rewrites.flat()).toEqual([]);
});
