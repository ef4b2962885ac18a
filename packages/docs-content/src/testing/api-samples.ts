import type { SiteFiles } from './temp-site.js';

/** Small libraries, each of which the reference once got wrong. A folder is one library. */
export const SAMPLES: SiteFiles = {
  'alias-duplicates/index.ts': `export * as Panel from './parts';`,
  'alias-duplicates/parts.ts': `export { PanelRoot, PanelRoot as Root } from './root';`,
  'alias-duplicates/root.tsx': `export function PanelRoot(props: { open?: boolean }) { return <div hidden={!props.open} />; }`,
  'assigned-parts/Menu.tsx': `
    function Root(props: { label: string }) {
      return <ul aria-label={props.label} />;
    }

    /** One choice of a menu. */
    function Item(props: { text: string }) {
      return <li>{props.text}</li>;
    }

    /** A list of choices. */
    export const Menu = Object.assign(Root, { Item });`,
  'at-sign-in-example/Sheet.tsx': `
    /**
     * A sheet of paper.
     * @example
     * \`\`\`css
     * .sheet { padding: 2em; }
     * @media print {
     *   .sheet { padding: 0; }
     * }
     * \`\`\`
     */
    export function Sheet(props: { ruled?: boolean }) {
      return <div className="sheet" data-ruled={props.ruled} />;
    }`,
  'constant-default/Tooltip.tsx': `
    const DEFAULT_DELAY = 350;

    export function Tooltip({ delay = DEFAULT_DELAY }: { delay?: number }) {
      return <span data-delay={delay} />;
    }`,
  'functions-missing/index.ts': `
    /** Shows a notice. @param text What it says. */
    export function notify(text: string, options?: { ms?: number }): number { return text.length + (options?.ms ?? 0); }
    /** A size. */
    export type Size = 'sm' | 'md';
    /** Options of a notice. */
    export type NoticeOptions = { /** How long. */ ms?: number };
    /** The parts. */
    export enum Part { Root = 'root' }
    /** A queue. */
    export class Queue { /** Adds one. */ add(text: string) { return text; } }
    /** The defaults. */
    export const defaults = { ms: 10 };`,
  'inherit-doc/Slider.tsx': `
    export interface FieldProps {
      /** The words above the control. */
      label: string;
    }

    interface SliderProps {
      /** {@inheritDoc FieldProps.label} */
      label: string;
    }

    export function Slider(props: SliderProps) {
      return <input type="range" aria-label={props.label} />;
    }`,
  'jsdoc-defaults/Tag.jsx': `
    /**
     * @typedef {object} TagProps
     * @property {'sm' | 'md'} [size='md'] How large the tag is.
     */

    /** @param {TagProps} props */
    export function Tag(props) {
      return <span data-size={props.size ?? 'md'} />;
    }`,
  'memo-comment/Avatar.tsx': `
    import { memo } from 'react';

    /**
     * A round picture of a person.
     * @deprecated Use Portrait.
     */
    function AvatarBase(props: { src: string }) {
      return <img src={props.src} alt="" />;
    }

    export const Avatar = memo(AvatarBase);`,
  'overload-defaults/Chip.tsx': `
    interface LinkChip {
      href: string;
      /** Space around the text, in pixels. */
      inset?: number;
    }
    interface ButtonChip {
      onPress(): void;
      /** Space around the text, in pixels. */
      inset?: number;
    }

    export function Chip(props: LinkChip): React.JSX.Element;
    export function Chip(props: ButtonChip): React.JSX.Element;
    export function Chip({ inset = 12 }: LinkChip | ButtonChip) {
      return <span style={{ padding: inset }} />;
    }`,
  'static-as-component/index.ts': `
    /** A date with a label. */
    export class Stamp extends Date { label = ''; }`,
  'static-default-props/Meter.tsx': `
    import { Component } from 'react';

    interface MeterProps {
      /** The value of a full meter. */
      max?: number;
    }

    export class Meter extends Component<MeterProps> {
      static defaultProps = { max: 250 };

      render() {
        return <meter max={this.props.max} />;
      }
    }`,
  'type-only-export/index.ts': `
    export * as Panel from './parts';
    export type * from './root';`,
  'type-only-export/parts.ts': `export { PanelRoot as Root } from './root';`,
  'type-only-export/root.tsx': `export function PanelRoot(props: { open?: boolean }) { return <div hidden={!props.open} />; }`,
  'union-props/index.tsx': `
    type Handler<T> = (value: T, index: number, source: string) => void;
    type ListProps =
      | { mode: 'one'; strict: true; onPick?: Handler<string> }
      | { mode: 'one'; strict?: false; onPick?: Handler<string | undefined> }
      | { mode: 'many'; strict: true; onPick?: Handler<string[]> }
      | { mode: 'many'; strict?: false; onPick?: Handler<string[] | undefined> }
      | { mode?: undefined; strict?: undefined };
    /** A list. */
    export function List(props: ListProps) { return <ul data-mode={props.mode} />; }`,
  'union-type-page/index.ts': `
    /** Which rows to pick. */
    export type Picker = boolean | number | ((row: number) => boolean) | { from: number; to: number } | { above: number };`,
};
