'use client';
import type { PlaygroundBlock } from '@vitrine/docs-core';
import * as React from 'react';
import { readQuery, writeQuery } from './query.js';
import { getInitialState, nextState, type Action, type State } from './state.js';

/** Safari refuses more than 100 changes of the address in 10 seconds, and a slider makes more. */
const PAUSE_MS = 150;

/** The values of a playground's controls, kept in the address. */
export function useValues(block: PlaygroundBlock): [State, React.Dispatch<Action>] {
  const [state, dispatch] = React.useReducer(
    (previous: State, action: Action) => nextState(previous, action, block.controls),
    block.controls,
    getInitialState,
  );

  React.useLayoutEffect(() => {
    const load = () => dispatch({ type: 'load', values: readQuery(block, location.search) });
    load();
    window.addEventListener('popstate', load);
    return () => window.removeEventListener('popstate', load);
  }, [block]);

  React.useEffect(() => {
    const { pathname } = location;
    const timer = setTimeout(() => {
      const query = writeQuery(block, state.values, location.search);
      if (query === location.search || pathname !== location.pathname) return;
      history.replaceState(history.state, '', pathname + query + location.hash);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [block, state.values]);

  return [state, dispatch];
}
