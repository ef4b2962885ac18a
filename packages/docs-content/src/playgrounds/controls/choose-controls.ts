import type { Control } from '@vitrine/docs-core';
import type { Written } from '../find-element.js';
import type { PlaygroundOptions } from '../options.js';
import { getTwinName, listFollowed } from './controlled.js';
import { isCallback, type Prop } from './prop.js';
import { toControl } from './to-control.js';

/** Unless the author gives an order: what changes the look most comes first. */
const ORDER: Control['kind'][] = ['choice', 'color', 'number', 'boolean', 'text'];

export interface Subject {
  props: Map<string, Prop>;
  /** What its demo passes. */
  written: Written['props'];
  options: PlaygroundOptions;
}

/** Whether the author has asked for a prop, has left it out, or has said nothing. */
function isAskedFor(name: string, { props, exclude, values, controls }: PlaygroundOptions) {
  if (exclude?.includes(name)) return false;
  if (props) return props.includes(name);
  return [values, controls].some((each) => each && Object.hasOwn(each, name)) || undefined;
}

export function chooseControls({ props, written, options }: Subject): Control[] {
  const values = new Map(Object.entries(options.values ?? {}));
  const startOf = (name: string) =>
    values.has(name) ? values.get(name) : written.get(name)?.value;
  /** A prop that is an expression in the demo, such as its state, stays the demo's. */
  const isTheDemos = (name: string) =>
    written.has(name) && written.get(name)?.value === undefined && !values.has(name);

  function build(prop: Prop): Control | undefined {
    const { name } = prop;
    if (isTheDemos(name) || !(isAskedFor(name, options) ?? !prop.isOptIn)) return undefined;
    const twin = props.get(getTwinName(name));
    const settings = { ...prop.settings, ...options.controls?.[name] };
    const plain = toControl({ ...prop, settings }, startOf(name));
    if (!plain) return undefined;
    const follows = listFollowed(plain, props);
    // Every element has a `defaultValue` in its types, but only a field makes use of it.
    const isField = follows.some((callback) => props.get(callback)?.isAttribute);
    const hasTwin = twin && !prop.required && (!twin.isAttribute || isField);
    if (!hasTwin) return { ...plain, ...(follows.length > 0 && { follows }) };
    if (isTheDemos(twin.name) || options.props?.includes(twin.name)) {
      return options.props ? plain : undefined;
    }
    const asTwin = { ...prop, default: twin.default ?? prop.default, settings };
    const control = toControl(asTwin, startOf(name) ?? startOf(twin.name));
    return control && { ...control, follows, setAs: twin.name };
  }

  const all = [...props.values()].flatMap((prop) => build(prop) ?? []);
  const shadowed = [
    ...all.flatMap(({ setAs }) => setAs ?? []),
    ...[...written.keys()].filter(isTheDemos).map(getTwinName),
  ];
  function rank({ name, kind }: Control) {
    if (options.props) return options.props.indexOf(name);
    if (kind === 'text' && startOf(name)) return -2;
    return name === 'variant' && kind === 'choice' ? -1 : ORDER.indexOf(kind);
  }
  return all.filter(({ name }) => !shadowed.includes(name)).sort((a, b) => rank(a) - rank(b));
}

/** Those that `props` names, or else all. A story that has handlers of its own gets only those. */
export function chooseCallbacks({ props, written, options }: Subject, isStory: boolean): string[] {
  const all = [...props.values()]
    .filter(isCallback)
    .filter(({ name }) => !options.exclude?.includes(name));
  const named = all.filter(({ name }) => options.props?.includes(name));
  const given = all.filter(({ name }) => written.has(name));
  const usual =
    isStory && given.length > 0
      ? given
      : all.filter((prop) => !prop.isOptIn || given.includes(prop));
  return (named.length > 0 ? named : usual).map(({ name }) => name);
}
