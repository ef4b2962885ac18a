import type { PaletteMode } from './tokens/values.js';

/** What a reader can change about a theme. */
export interface ThemeState {
  paletteMode: PaletteMode;
  direction: 'ltr' | 'rtl';
  dense: boolean;
}

export type ThemeAction =
  | { type: 'setDense'; dense: boolean }
  | { type: 'resetDensity' }
  | { type: 'change'; paletteMode?: PaletteMode; direction?: ThemeState['direction'] };

export const DEFAULT_STATE: ThemeState = { paletteMode: 'light', direction: 'ltr', dense: false };

function pick<Value>(name: string, allowed: Value[], next: Value | undefined, current: Value) {
  if (next === undefined) return current;
  if (allowed.includes(next)) return next;
  console.error(`Vitrine: "${String(next)}" is not a ${name}. Use ${allowed.join(' or ')}.`);
  return current;
}

/** Omitted fields stay. So do unknown values, with an error on the console. */
export function updateState(state: ThemeState, changes: Partial<ThemeState>): ThemeState {
  const paletteMode = pick<PaletteMode>(
    'color scheme',
    ['light', 'dark'],
    changes.paletteMode,
    state.paletteMode,
  );
  const direction = pick<ThemeState['direction']>(
    'direction',
    ['ltr', 'rtl'],
    changes.direction,
    state.direction,
  );
  const dense = changes.dense ?? state.dense;
  return paletteMode === state.paletteMode && direction === state.direction && dense === state.dense
    ? state
    : { paletteMode, direction, dense };
}

/** The next theme state; the same object when nothing changes. */
export function themeReducer(state: ThemeState, action: ThemeAction): ThemeState {
  switch (action.type) {
    case 'setDense':
      return updateState(state, { dense: action.dense });
    case 'resetDensity':
      return updateState(state, { dense: DEFAULT_STATE.dense });
    case 'change':
      return updateState(state, { paletteMode: action.paletteMode, direction: action.direction });
    default:
      throw new Error(
        `Vitrine: ${JSON.stringify(action)} is not a theme action. ` +
          'Its type must be setDense, resetDensity or change.',
      );
  }
}
