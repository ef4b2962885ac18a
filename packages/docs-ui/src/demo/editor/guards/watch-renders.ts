import type { Translate } from '@vitrine/docs-i18n';
import * as React from 'react';
import * as jsxRuntime from 'react/jsx-runtime';

/** Where React's development build starts to warn. Its production build goes on for ever. */
const CHAINED_UPDATES = 50;

type Dispatch = (action: unknown) => void;
type StateHook = (...args: never[]) => [unknown, Dispatch];

export interface RenderWatch {
  /** React for the edited code, by specifier. */
  packages: Record<string, object>;
  /** Call it as a component renders. It gives the number of edited components that it is inside. */
  enterComponent(props: unknown): number;
  /** An error whose stack shows where state was last set. */
  lastUpdate(): Error | undefined;
}

/** Throws from a setter once renders have caused nothing but more renders for `limitMs`. */
export function watchRenders(limitMs: number, t: Translate): RenderWatch {
  const depths = new WeakMap<object, number>();
  const setters = new WeakMap<Dispatch, Dispatch>();
  let depth = 0;
  let isInEffect = false;
  let lastUpdate: Error | undefined;
  let chain: { length: number; since: number } | undefined;
  /** What has happened since the browser last ran its microtasks. */
  const happened = new Set<'render' | 'commit' | 'update'>();

  /** The chain grows when a new state's own effects set state again, and ends when they do not. */
  function review() {
    if (happened.has('commit')) {
      const { length, since } = chain ?? { length: 0, since: performance.now() };
      chain = happened.has('update') ? { length: length + 1, since } : undefined;
    }
    happened.clear();
  }

  function note(event: 'render' | 'commit' | 'update') {
    if (happened.size === 0) queueMicrotask(review);
    happened.add(event);
  }

  function noteUpdate() {
    lastUpdate = new Error(t('demo.renderLoop'));
    // An event or a timer is a cause of its own.
    if (!isInEffect && !happened.has('render')) return void (chain = undefined);
    note('update');
    if (chain && chain.length > CHAINED_UPDATES && performance.now() - chain.since > limitMs) {
      throw lastUpdate;
    }
  }

  const watchState = (useHook: StateHook): StateHook =>
    function useWatchedState(...args) {
      const [state, dispatch] = useHook(...args);
      React.useEffect(() => note('commit'), [state]);
      const setter: Dispatch =
        setters.get(dispatch) ??
        ((action) => {
          noteUpdate();
          dispatch(action);
        });
      setters.set(dispatch, setter);
      return [state, setter];
    };

  function useEffect(effect: React.EffectCallback, dependencies?: React.DependencyList) {
    React.useEffect(() => {
      isInEffect = true;
      try {
        return effect();
      } finally {
        isInEffect = false;
      }
      // eslint-disable-next-line react-hooks/exhaustive-deps -- They are the caller's.
    }, dependencies);
  }

  const watchElements =
    (create: (...args: never[]) => React.ReactElement) =>
    (...args: never[]) => {
      const element = create(...args);
      depths.set(element.props as object, depth + 1);
      return element;
    };

  const react = {
    ...React,
    useEffect,
    useState: watchState(React.useState as StateHook),
    useReducer: watchState(React.useReducer as StateHook),
    createElement: watchElements(React.createElement),
  };
  const jsx = watchElements(jsxRuntime.jsx);
  const jsxs = watchElements(jsxRuntime.jsxs);

  return {
    packages: {
      react: { ...react, default: react },
      'react/jsx-runtime': { ...jsxRuntime, jsx, jsxs },
    },
    lastUpdate: () => lastUpdate,
    enterComponent(props) {
      note('render');
      return (depth = depths.get(props as object) ?? 0);
    },
  };
}
