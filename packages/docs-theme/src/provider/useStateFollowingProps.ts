'use client';

import * as React from 'react';
import { DEFAULT_STATE, themeReducer, updateState } from '../themeState.js';
import type { ThemeAction, ThemeState } from '../themeState.js';

/** Theme state that actions change, and in which a field follows its prop whenever that changes. */
export function useStateFollowingProps(
  props: ThemeState,
): [ThemeState, React.Dispatch<ThemeAction>] {
  const [state, dispatch] = React.useReducer(themeReducer, props, (initial) =>
    updateState(DEFAULT_STATE, initial),
  );
  const [seen, setSeen] = React.useState(props);
  const changed = (field: keyof ThemeState) => props[field] !== seen[field];

  // During render and not in an effect, so that no frame shows the old theme.
  if (changed('paletteMode') || changed('direction') || changed('dense')) {
    setSeen(props);
    if (changed('paletteMode')) dispatch({ type: 'change', paletteMode: props.paletteMode });
    if (changed('direction')) dispatch({ type: 'change', direction: props.direction });
    if (changed('dense')) dispatch({ type: 'setDense', dense: props.dense });
  }
  return React.useMemo(() => [state, dispatch], [state]);
}
