import type { Theme, ThemeOptions } from '@mui/material/styles';
import type { ThemeState } from '../themeState.js';
import { buildTheme } from './buildTheme.js';

export type BaseThemeOptions = Partial<ThemeState>;

/** Material UI's own look, as in a reader's app. `overrides` are deep-merged over it. */
export function createBaseTheme(
  options: BaseThemeOptions = {},
  overrides: ThemeOptions = {},
): Theme {
  return buildTheme(options, overrides);
}
