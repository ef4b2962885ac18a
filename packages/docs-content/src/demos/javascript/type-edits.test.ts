import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { compileDemo, COMPONENT, installed } from '../testing/compile-demo.js';

async function derive(code: string, name = 'Basic.tsx'): Promise<string> {
  const demo = await compileDemo({ [`content/${name}`]: code, ...installed('kit', '1.0.0') });
  return Object.values(demo.code('JS'))[0] ?? '';
}

/** What the default export returns. JavaScript is only made CommonJS, so a leftover type throws. */
function run(code: string, language: 'TS' | 'JS'): string {
  const script =
    language === 'JS'
      ? code.replace('export default ', 'exports.default = ').replace(/^export /gm, '')
      : ts.transpile(code, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 });
  return runInNewContext(`${script}\n;JSON.stringify(exports.default())`, { exports: {} });
}

describe('JavaScript derived from TypeScript', () => {
  it('loses only the types, and keeps comments and blank lines', async () => {
    expect(
      await derive(`// Shows a counter.
import type { Theme } from 'kit';
import * as React from 'react';
import Kit, { Button, type Size, Props, Row } from 'kit';
import Shape, { Label } from 'kit';

// A note on the file.

/** One step. */
interface Step extends Props {
  by: number;
}

// The default.
const step = { by: 1 } satisfies Step; // Never zero.
type Unit = Size | Theme | Shape; // In pixels.

enum Tone {
  // Most of the time.
  Calm = 'calm',
  Loud = 'loud',
}

const same = <T,>(x: T): T => x;

export default function Basic({ rows }: { rows?: Row[] }) {
  const [count, setCount] = React.useState<number>(0);

  // @ts-expect-error The kit has no such key.
  const id = (document.activeElement as HTMLElement).id!;
  const names = rows?.map((Row) => Row.name);

  return (
    <Kit<Unit> tone={Tone.Calm as string} names={names}>
      {/* Stays: type X = 1 */}
      <Button onClick={() => setCount(same(count) + step.by)}>{id} as T</Button>
      <Label />
    </Kit>
  );
}
`),
    ).toBe(`// Shows a counter.
import * as React from 'react';
import Kit, { Button } from 'kit';
import { Label } from 'kit';

// A note on the file.

// The default.
const step = { by: 1 }; // Never zero.

const Tone = {
  // Most of the time.
  Calm: 'calm',
  Loud: 'loud',
};

const same = (x) => x;

export default function Basic({ rows }) {
  const [count, setCount] = React.useState(0);

  const id = document.activeElement.id;
  const names = rows?.map((Row) => Row.name);

  return (
    <Kit tone={Tone.Calm} names={names}>
      {/* Stays: type X = 1 */}
      <Button onClick={() => setCount(same(count) + step.by)}>{id} as T</Button>
      <Label />
    </Kit>
  );
}
`);
  });

  it('keeps the comment of an overloaded function', async () => {
    const overloads = `/** Doubles. */
function twice(x: string): string;
/** Numbers too. */
function twice(x: number): number;
function twice(x: any) {
  return x + x;
}
`;
    expect(await derive(overloads + COMPONENT)).toBe(
      `/** Doubles. */\nfunction twice(x) {\n  return x + x;\n}\n${COMPONENT}`,
    );
  });

  it.each([
    [
      'numeric enums',
      `enum A { X, Y = 5, Z, Both = Y | A.Z, Next, 'a-b' = -1, Zero }
       export default () => [A, A[5], Object.keys(A)];`,
    ],
    [
      'mixed, const and merged enums',
      `const enum A { S = 's', T = S + '!', N = 2 }
       export enum B { P = 1 } export enum B { Q = 2 }
       export default () => [A.S, A.T, A.N, B];`,
    ],
    [
      'classes',
      `interface Named { name: string }
       abstract class Base<T> { abstract size(): T; abstract kind: string; constructor(protected readonly name: string) {} }
       class Box extends Base<number> implements Named {
         [key: string]: unknown;
         declare hidden: string;
         private static count?: number = 1;
         kind!: string;
         constructor(name: string);
         constructor(name: string, public side: number = 3) { super(name); this.kind = 'k' + this.side; }
         override size<U>(this: Box, extra?: U): number { return this.side ** 2; }
         maybe?(): void;
         get label(): string { return this.name; }
       }
       export default () => { const box = new Box('b'); return [box.size(), box.label, box.kind, 'hidden' in box]; };`,
    ],
    [
      'casts',
      `const maybe: { a?: { b: number } } = {};
       let late!: number; late = 2;
       const make = () => <{ a: number }>{ a: 1 };
       export default () => [make(), (late + 1 as number) * 2, maybe.a?.b!, typeof(late as unknown), (1 as number).toFixed(1), late ? (late as 2) : 0, [1] as const];`,
    ],
    [
      'generics',
      `function pick<T extends Array<Array<number>>>(x: T): x is T { return true; }
       function later() { return <T,>
         (x: T) => x; }
       const bound = pick<number[][]>;
       const tag = <T>(parts: TemplateStringsArray) => parts[0];
       export default () => [bound([]), later()(4), new Map<string, Set<number>>().size, tag<string>\`t\`, pick?.<[]>([])];`,
    ],
    [
      'code without semicolons',
      `const seen: number[] = []
       type A = 1
       ;[1, 2].forEach((n) => seen.push(n))
       const last = seen
       interface B {}
       [3].forEach((n) => last.push(n))
       export default () => seen`,
    ],
    [
      'namespaces and declarations',
      `declare const missing: number; declare global { interface Window { x: 1 } } declare module 'kit' { const y: 1 }
       namespace Types { export type A = 1 }
       namespace Units { export const cm: number = 10; }
       type Alone = 1; export type { Types }; export { Alone };
       export default () => { try { throw 1; } catch (error: unknown) { return [Units.cm, error]; } };`,
    ],
  ])('behaves the same with %s', async (_, code) => {
    expect(run(await derive(code, 'Basic.ts'), 'JS')).toBe(run(code, 'TS'));
  });

  it('leaves out files that hold only types, and the imports of them', async () => {
    const { code } = await compileDemo({
      'content/Basic.tsx': `import { rows, Row } from './data/index.js';\nimport './globals';\n\nexport default () => <p>{rows as Row[]}</p>;\n`,
      'content/globals.d.ts': 'declare const build: string;\n',
      'content/data/index.ts': `export * from './types';\nexport * from './rows.ts';\n`,
      'content/data/types.ts': 'export interface Row {}\nexport {};\n',
      'content/data/rows.ts': 'export const rows: object[] = [];\n',
    });

    expect(Object.keys(code('TS')).sort()).toEqual([
      'Basic.tsx',
      'data/index.ts',
      'data/rows.ts',
      'data/types.ts',
      'globals.d.ts',
    ]);
    expect(code('JS')).toEqual({
      'Basic.jsx': `import { rows } from './data/index.js';\n\nexport default () => <p>{rows}</p>;\n`,
      'data/index.js': `export * from './rows.js';\n`,
      'data/rows.js': 'export const rows = [];\n',
    });
  });

  it("follows the site's Prettier config, which also changes the source's URL", async () => {
    const files = { 'content/Basic.tsx': `export default () => 'a' as string;` };
    const plain = await compileDemo(files);
    const styled = await compileDemo({ ...files, '.prettierrc': '{ "semi": false }' });

    expect(plain.code('JS')['Basic.jsx']).toBe(`export default () => 'a';\n`);
    expect(styled.code('JS')['Basic.jsx']).toBe(`export default () => "a"\n`);
    expect(styled.variant.sourceUrl).not.toBe(plain.variant.sourceUrl);
  });
});
