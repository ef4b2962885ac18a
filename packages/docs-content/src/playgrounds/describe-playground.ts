import type { ApiExport } from '@vitrine/docs-api';
import type { PlaygroundBlock } from '@vitrine/docs-core';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import type { StoryInfo } from '../demos/stories/story-info.js';
import { checkControls, checkNames, checkRequired } from './check-options.js';
import { applyStory } from './controls/arg-types.js';
import { chooseCallbacks, chooseControls } from './controls/choose-controls.js';
import { listProps } from './controls/list-props.js';
import { hasMember, isCallback, type Prop } from './controls/prop.js';
import { cutSource } from './cut-source.js';
import { readWritten, type Element } from './find-element.js';
import type { PlaygroundOptions } from './options.js';

/** The element that a playground controls, and what is known of its component. */
export interface Start {
  name: string;
  element: Element;
  reference?: ApiExport;
  story?: StoryInfo;
  /** Whether the author gave a demo or a story. */
  hasDemo: boolean;
}

const isFreeAttribute = (name: string) => /^(aria|data)-[a-z][\w-]*$/.test(name);

/** Text is what most components show, but not one that has a value or a label of its own. */
function needsChildren(props: Map<string, Prop>): boolean {
  const children = props.get('children');
  if (!children || !hasMember(children, 'ReactNode', 'string')) return false;
  const own = [...props.values()].filter(({ isAttribute }) => !isAttribute);
  // A `value` that is only a string tells a tab or an option from the others, and is not shown.
  const isShown = (prop: Prop) =>
    /^(checked|label|percent|defaultValue)$/.test(prop.name) ||
    (prop.name === 'value' &&
      (children.isAttribute || (hasMember(prop, 'number') && !hasMember(prop, 'string'))));
  return Boolean(children.required) || !own.some(isShown);
}

/** Decides the controls, the log and the code. It throws a `ProblemError` for the options that do not fit. */
export function describePlayground(
  { name, element, reference, story, hasDemo }: Start,
  given: PlaygroundOptions,
  references: ApiExport[],
): Pick<PlaygroundBlock, 'controls' | 'callbacks' | 'fixed' | 'code'> {
  const { props: attributes, hasSpread } = readWritten(element);
  let props = reference ? listProps(reference, references) : new Map<string, Prop>();
  const written = new Map(attributes);
  if (story) {
    const spread = hasSpread ? story.args.filter((arg) => !attributes.has(arg.name)) : [];
    props = applyStory(props, story, (arg) => hasSpread || attributes.has(arg));
    for (const { name: key, value } of spread) {
      const prop = props.get(key);
      written.set(key, { value: typeof value === 'object' ? undefined : value });
      // Left out of the code, it would get its value from the spread and not its default.
      if (prop) props.set(key, { ...prop, required: true });
    }
  }
  // What the types do not list, but is the component's all the same.
  for (const key of [
    ...written.keys(),
    ...Object.keys(given.values ?? {}).filter(isFreeAttribute),
  ]) {
    if (!props.has(key))
      props.set(key, { name: key, isOptIn: Boolean(reference) || key === 'key' });
  }

  const children = !hasDemo &&
    needsChildren(props) && { children: name.replace(/\.Root$/, '').replace(/.*\./, '') };
  const isFixed = given.exclude?.includes('children') && !props.get('children')?.required;
  const options = { ...given, values: { ...(!isFixed && children), ...given.values } };
  const subject = { props, written, options };
  const controls = chooseControls(subject);
  const problems = [
    ...checkNames(name, subject),
    ...checkControls(subject, controls),
    ...(hasDemo ? [] : checkRequired(name, subject, controls)),
  ];
  if (problems.length > 0) throw new ProblemError(...problems);

  const controlled = controls.flatMap((control) => [control.name, control.setAs ?? []].flat());
  const fixed = Object.entries(options.values).filter(([key]) => !controlled.includes(key));
  const handlers = [...props.values()]
    .filter((prop) => !hasDemo && prop.required && isCallback(prop))
    .map((prop) => prop.name);
  const taken = [...controlled, ...fixed.map(([key]) => key)];
  return {
    controls,
    callbacks: [...new Set([...chooseCallbacks(subject, Boolean(story)), ...handlers])],
    fixed: Object.fromEntries(fixed),
    code: cutSource(
      element,
      taken,
      handlers.map((key) => `${key}={() => {}}`),
    ),
  };
}
