import type { SiteFiles } from './temp-site.js';

/** A library with one export in each style that the API reference reads. */
export const LIBRARY: SiteFiles = {
  'package.json': '{ "name": "@acme/ui" }',
  'tsconfig.json': '{ "compilerOptions": { "paths": { "~/*": ["./src/*"] } } }',
  'node_modules/base/package.json': '{ "name": "base", "types": "index.d.ts" }',
  'node_modules/base/index.d.ts': `
    import * as React from 'react';
    export interface ButtonProps extends React.ButtonHTMLAttributes<HTMLButtonElement> { ripple?: boolean }
    type Schema = Record<string, Record<string, unknown>>;
    type Choices<T extends Schema> = { [K in keyof T]?: keyof T[K] | null };
    export declare function cva<T extends Schema>(base: string, config: { variants: T; defaultVariants?: Choices<T> }): (props?: Choices<T>) => string;
    export type VariantProps<F extends (...args: any) => any> = Omit<NonNullable<Parameters<F>[0]>, 'class'>;`,
  'src/Note.tsx': `
    import * as React from 'react';
    export default React.forwardRef<HTMLDivElement, { tone?: 'calm'; [key: string]: unknown }>(function Note() { return null; });`,
  'src/tabs.tsx': `export function Root({ loop = true }: { loop?: boolean }) { return null; }`,
  'src/types.ts': `
    export type Size = 'small' | 'large';
    export interface Column<R = any> { field: keyof R & string; children?: Column<R>[] }
    export type Json = string | Json[] | { [key: string]: Json };
    export type Range = { from: number; to: number };
    export interface ValueProps<V> { value?: V; onChange?: (value: V | null, all: V[]) => void }`,
  'src/index.tsx': `
    import * as React from 'react';
    import { cva, type ButtonProps, type VariantProps } from 'base';
    import type { Missing } from 'not-installed';
    import type { Column, Json, Range, Size, ValueProps } from '~/types';
    export type { Column } from '~/types';
    export type Message = string | React.ReactNode;
    export type Lookup = Map<string, number> | Promise<number>;
    export * as Tabs from './tabs';

    export function Select(props: { mode: 'one'; value: string } | { mode: 'many'; value: string[]; max: number }) { return null; }

    export const Save = (props: ButtonProps & { busy?: boolean }) => null;

    type Getter<R> = (row: R, index: number) => string;
    declare const loop: { next: typeof loop };
    export interface TableProps<R> extends ValueProps<Date> {
      /** What to show: see [[Column]], {@link Select the select} and [[Nothing]]. */
      columns: Column<R>[];
      /**
       * Names a row.
       * @param row The row.
       * @default The row's \`id\`.
       */
      getId?: Getter<R>;
      /** @default "small" */
      size?: Size;
      /** @deprecated Use \`size\`. */
      dense?: boolean;
      /** @ignore */
      secret?: string;
      /** Not <script>alert(1)</script>, nor [this](javascript:alert(1)). */
      data?: Json;
      range?: Range;
      loop?: typeof loop;
      missing?: Missing;
      slots?: {
        /** @default 'tr' */
        row?: React.ElementType;
      };
      classes?: { root?: string };
    }
    /**
     * Shows rows.
     *
     * Demos:
     * - [Table](https://acme.example/table)
     */
    export function Table<R>(props: TableProps<R>) { return null; }

    type BoxProps<C extends React.ElementType> = { as?: C; gap?: number } & Omit<React.ComponentPropsWithoutRef<C>, 'as' | 'gap'>;
    export function Box<C extends React.ElementType = 'div'>(props: BoxProps<C>) { return null; }

    const badge = cva('', { variants: { tone: { info: '', danger: '' } }, defaultVariants: { tone: 'info' } });
    export const Badge = React.memo(function Badge(props: VariantProps<typeof badge>) { return null; });

    function Item({ inset = 2 }: { inset?: number }) { return null; }
    export const Menu = Object.assign((props: { open: boolean }) => null, { Item });

    export class Legacy extends React.Component<{ title: string }> { render() { return null; } }

    /** @param start The first count. */
    export function useCounter(start: number, { step = 1 }: { step?: number } = {}): { count: number; add(): void } { throw 0; }

    export const Context = React.createContext(0);
    export const LIMIT = 3;
    export function format() {}
    /** @internal */
    export function Hidden() { return null; }`,
};
