import type { DemoHeights, DemoOptions } from './demo.js';

export type ControlValue = string | number | boolean;

/** By prop. `undefined` is a prop that is not set. */
export type ControlValues = Record<string, ControlValue | undefined>;

/** Sets one prop of a playground's component. */
export interface Control {
  name: string;
  kind: 'boolean' | 'choice' | 'number' | 'text' | 'color';
  /** All that a choice can be, or what a colour suggests. */
  options?: ControlValue[];
  min?: number;
  max?: number;
  step?: number;
  /** Whether text that reads as a number is passed as one. */
  takesNumber?: boolean;
  /** What the component does without the prop, if that is known. */
  default?: ControlValue;
  /** The value that it has at first and after a reset. */
  start?: ControlValue;
  required?: boolean;
  description?: string;
  /** The callbacks by which the component asks for another value. The control follows them. */
  follows?: string[];
  /** The prop that is set in its place, so that the component keeps its own state: `defaultChecked`. */
  setAs?: string;
}

/** A demo's source, cut at the element whose props the controls set. */
export interface PlaygroundCode {
  before: string;
  after: string;
  /** That of the line on which the element starts. The parts below are without it. */
  indent: string;
  tag: string;
  typeArguments?: string;
  /** Those that have no control, as written. */
  attributes: string[];
  /** As written, when they have no control. */
  children?: string;
}

export interface PlaygroundBlock {
  type: 'playground';
  /** The component's. */
  name: string;
  /** Its anchor, which also starts its keys in the query. Unique in the page. */
  id: string;
  /** Its default export takes `play(Component, props)`, which gives the element. Absent when withheld. */
  moduleId?: string;
  file?: string;
  heights?: DemoHeights;
  options: Pick<DemoOptions, 'bg' | 'height' | 'maxWidth' | 'iframe' | 'ssr'>;
  controls: Control[];
  /** Props that the author gave a value and no control, as JSON. */
  fixed: Record<string, unknown>;
  /** The props whose calls are logged. */
  callbacks: string[];
  code: PlaygroundCode;
  withheld?: string;
}
