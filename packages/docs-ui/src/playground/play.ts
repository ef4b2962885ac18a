import {
  fitsControl,
  toProp,
  type Control,
  type ControlValue,
  type PlaygroundBlock,
} from '@vitrine/docs-core';
import * as React from 'react';
import { isReadAtMount, type Action, type State } from './state.js';

type Props = Record<string, unknown>;

/** Gives the element of a playground's component. `written` are the props that its demo gives it. */
export type Play = (Component: React.ElementType, written: Props) => React.ReactElement;

/** The value that a callback asks for, in the ways that libraries pass one. */
function findValue(control: Control, callback: string, args: unknown[]): ControlValue | undefined {
  const { name, kind } = control;
  if (kind === 'boolean' && /^on(Open|Close)$/.test(callback)) return callback === 'onOpen';
  // `(value)` or `(event, value)`, then `({ value })`, then `(event)`.
  const holders = args.flatMap((arg) => [arg, (arg as { target?: unknown } | null)?.target]);
  const held = holders.map((holder) => (holder as Props | null | undefined)?.[name]);
  const given = [...args, ...held];
  // A field gives text for a number, and a number field a number for text.
  const converted = given.map((each) => {
    if (typeof each === 'number') return String(each);
    return typeof each === 'string' && each !== '' ? Number(each) : undefined;
  });
  return [...given, ...converted].find((each) => fitsControl(control, each));
}

export function createPlay(
  { controls, callbacks, fixed }: PlaygroundBlock,
  { values, mounted, key }: State,
  dispatch: (action: Action) => void,
  log: (callback: string, args: unknown[]) => void,
): Play {
  const heard = new Set([...callbacks, ...controls.flatMap(({ follows = [] }) => follows)]);

  return (Component, written) => {
    const props = { ...written, ...fixed };
    for (const control of controls) {
      const { name, setAs = name, follows } = control;
      const value = (isReadAtMount(control) ? mounted : values)[name];
      // A controlled prop is given even its default, or the component would take it over.
      const prop = toProp(control, value) ?? (follows && setAs === name ? value : undefined);
      delete props[name];
      delete props[setAs];
      if (prop !== undefined) props[setAs] = prop;
    }

    for (const callback of heard) {
      const own = written[callback];
      props[callback] = (...args: unknown[]) => {
        if (callbacks.includes(callback)) log(callback, args);
        for (const control of controls.filter(({ follows }) => follows?.includes(callback))) {
          const value = findValue(control, callback, args);
          if (value !== undefined) dispatch({ type: 'follow', control, value });
        }
        return typeof own === 'function' ? own(...args) : undefined;
      };
    }
    return React.createElement(Component, { ...props, key });
  };
}
