/* eslint-disable @typescript-eslint/no-explicit-any, @typescript-eslint/no-unused-vars -- These take whatever types a story gives Storybook. */
// What stories import from Storybook, without Storybook. A demo gets only the parts that it uses.

import { createContext, useContext, useMemo, useState } from 'react';
import type { ComponentProps, ElementType, ReactElement, ReactNode } from 'react';

export type Args = Record<string, any>;

export interface StoryContext<Props = Args> extends Args {
  args: Props;
  globals: Args;
  parameters: Args;
}

type ArgsOf<Subject> = Subject extends { component: infer Component }
  ? ArgsOf<Component>
  : Subject extends ElementType
    ? ComponentProps<Subject> & Args
    : Args;

export type Decorator<Props = Args> = (
  Story: (update?: Args) => ReactElement,
  context: StoryContext<Props>,
) => ReactNode;

interface Annotations<Props = Args> extends Args {
  args?: Partial<Props>;
  decorators?: Decorator<Props> | Decorator<Props>[];
  render?: (args: Props, context: StoryContext<Props>) => ReactNode;
  play?: (context: any) => unknown;
  loaders?: ((context: any) => unknown) | ((context: any) => unknown)[];
}

export type Meta<Subject = Args> = Annotations<ArgsOf<Subject>>;
export type StoryObj<Subject = Args> = Annotations<ArgsOf<Subject>>;
export type StoryFn<Subject = Args> = Annotations<ArgsOf<Subject>> &
  ((args: any, context?: any) => ReactNode);
export type Preview = Annotations;

const Current = createContext<StoryContext>({ args: {}, globals: {}, parameters: {}, loaded: {} });

/** Does nothing, and as a decorator is passed over. */
export const unsupported: any = () => unsupported;

/** The answer of `isChromatic()`, and of an addon in a preview file. */
export default function isOn(): boolean {
  return false;
}

export function useStoryContext(): StoryContext {
  return useContext(Current);
}

export function useArgs<Props = Args>(): [Props, (changes: Partial<Props>) => void, () => void] {
  const { args, updateArgs, resetArgs } = useContext(Current);
  return [args as Props, updateArgs, resetArgs];
}

export function useGlobals(): [Args, (changes: Args) => void] {
  return [useContext(Current).globals, () => {}];
}

export function useParameter<Value>(name: string, fallback?: Value): Value | undefined {
  return useContext(Current).parameters[name] ?? fallback;
}

export function useDarkMode(): boolean {
  return useContext(Current).mode === 'dark';
}

export function fn(implementation: (...values: any[]) => any = () => {}): any {
  const mock = (...values: unknown[]) => implementation(...values);
  const set = (next: typeof implementation) => ((implementation = next), mock);
  return Object.assign(mock, {
    mockName: () => mock,
    mockImplementation: set,
    mockReturnValue: (value: unknown) => set(() => value),
    mockResolvedValue: (value: unknown) => set(() => Promise.resolve(value)),
    mockRejectedValue: (value: unknown) => set(() => Promise.reject(value)),
  });
}

export function action(name: string): (...values: unknown[]) => void {
  return (...values) => console.log(name, ...values);
}

export function actions(...names: string[]): Args {
  return Object.fromEntries(names.map((name) => [name, action(name)]));
}

export function linkTo(...target: unknown[]): () => void {
  return () => console.log('Link to', ...target);
}

function Provide({ update, children }: { update?: Args; children: ReactNode }) {
  const value = { ...useContext(Current), ...update };
  return <Current.Provider value={value}>{children}</Current.Provider>;
}

/** The first decorator is the innermost. */
function decorate(render: (context: StoryContext) => ReactNode, decorators: Decorator[]) {
  const toComponent = (each: typeof render) => () => each(useStoryContext());
  return decorators
    .filter((decorator) => decorator && decorator !== unsupported)
    .reduce<() => ReactNode>((Inner, decorator) => {
      const Story = (update?: Args) => (
        <Provide update={update}>
          <Inner />
        </Provide>
      );
      return toComponent((context) => decorator(Story, context));
    }, toComponent(render));
}

/** A story as a component, with its args and decorators. */
export function composeStory(story: any, meta: any = {}): (props: Args) => ReactElement {
  const layers: Annotations[] = story.layers ?? [meta, story];
  const merge = (key: string): Args => Object.assign({}, ...layers.map((layer) => layer[key]));
  const Component = layers[0]?.component;
  const render = layers
    .map((layer): Annotations['render'] => (typeof layer === 'function' ? layer : layer.render))
    .filter(Boolean)
    .pop();
  const Decorated = decorate(
    (context) => (render ? render(context.args, context) : <Component {...context.args} />),
    [...layers].reverse().flatMap((layer) => layer.decorators ?? []),
  );

  return function Story(props) {
    const { globals, parameters } = useStoryContext();
    const [changes, setChanges] = useState({});
    const setters = useMemo(
      () => ({
        updateArgs: (next: Args) => setChanges((earlier) => ({ ...earlier, ...next })),
        resetArgs: () => setChanges({}),
      }),
      [],
    );
    const update = {
      ...setters,
      args: { ...merge('args'), ...props, ...changes },
      globals: { ...globals, ...merge('globals') },
      parameters: { ...parameters, ...merge('parameters') },
    };
    return (
      <Provide update={update}>
        <Decorated />
      </Provide>
    );
  };
}

export function composeStories({ default: meta, ...stories }: Args): Args {
  return Object.fromEntries(
    Object.entries(stories).map(([name, story]) => [name, composeStory(story, meta)]),
  );
}

interface Factory extends Args {
  meta(input: Annotations): Factory;
  story(input?: Annotations | StoryFn): Factory;
  extend(input: Annotations): Factory;
  type<_Types>(): Factory;
}

function createFactory(layers: Annotations[]): Factory {
  const add = (input: Annotations = {}) => createFactory([...layers, input]);
  const args = Object.assign({}, ...layers.map((layer) => layer.args));
  return {
    layers,
    input: layers.at(-1),
    composed: Object.assign({}, ...layers, { args }),
    Component: composeStory({ layers }),
    meta: add,
    story: add,
    extend: add,
    type: () => createFactory(layers),
    test: () => {},
  };
}

export const definePreview: (input: Annotations) => Factory = () => createFactory([]);

/** The theme that has the name of the site's mode, unless the story asks for another. */
function pickTheme({ themes = {}, defaultTheme }: Args, { globals, mode }: StoryContext) {
  return themes[globals.theme] ?? themes[mode] ?? themes[defaultTheme] ?? Object.values(themes)[0];
}

export function withThemeFromJSXProvider<_Renderer>(options: Args): Decorator {
  const { Provider, GlobalStyles } = options;
  return (Story, context) => {
    const content = (
      <>
        {GlobalStyles && <GlobalStyles />}
        <Story />
      </>
    );
    return Provider ? <Provider theme={pickTheme(options, context)}>{content}</Provider> : content;
  };
}

/** Storybook sets the attribute on `<html>`, which here belongs to the site. */
export function withThemeByDataAttribute<_Renderer>(options: Args): Decorator {
  const { attributeName = 'data-theme' } = options;
  return (Story, context) => (
    <div style={{ display: 'contents' }} {...{ [attributeName]: pickTheme(options, context) }}>
      <Story />
    </div>
  );
}

export function withThemeByClassName<_Renderer>(options: Args): Decorator {
  return withThemeByDataAttribute({ ...options, attributeName: 'className' });
}

/** A global that can be `light` and `dark`, or `ltr` and `rtl`, follows the reader's setting. */
function followSettings({ globalTypes = {}, ...preview }: Annotations, settings: string[]): Args {
  const globals = { ...preview.globals, ...preview.initialGlobals };
  for (const [name, { defaultValue, toolbar }] of Object.entries<Args>(globalTypes)) {
    const values: unknown[] = (toolbar?.items ?? []).map((item: Args) => item.value ?? item);
    globals[name] = settings.find((each) => values.includes(each)) ?? globals[name] ?? defaultValue;
  }
  return globals;
}

/** The decorators of a preview file, as a component that goes around one story. */
export function createFrame(preview: Annotations, story: Args): (props: Args) => ReactElement {
  const Decorated = decorate(({ content }) => content, [preview.decorators ?? []].flat());
  return function Frame({ children, mode, direction, language }) {
    const update = {
      ...story,
      viewMode: 'docs',
      mode,
      content: children,
      globals: { ...followSettings(preview, [mode, direction, language]), ...story.globals },
      parameters: { ...preview.parameters, ...story.parameters },
    };
    return (
      <Provide update={update}>
        <Decorated />
      </Provide>
    );
  };
}

export { useCallback, useEffect, useMemo, useReducer, useRef, useState } from 'react';
