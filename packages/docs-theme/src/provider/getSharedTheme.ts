import type { Theme, ThemeOptions } from '@mui/material/styles';
import { createBaseTheme } from '../themes/createBaseTheme.js';
import { createDocsTheme, type DocsThemeOptions } from '../themes/createDocsTheme.js';

const NO_OVERRIDES: ThemeOptions = {};
// A colour picker bound to `primary` would otherwise fill the memory.
const MAX_THEMES = 32;
const themesByOverrides = new WeakMap<ThemeOptions, Map<string, Theme>>();

/** One theme for equal options, so that the demos of a page share it and its computed styles. */
export function getSharedTheme(
  variant: 'docs' | 'base',
  options: DocsThemeOptions,
  overrides: ThemeOptions = NO_OVERRIDES,
): Theme {
  const { paletteMode, direction, dense, primary, colors, fonts, radius } = options;
  const key = JSON.stringify([
    variant,
    paletteMode,
    direction,
    dense,
    primary,
    colors,
    fonts,
    radius,
  ]);
  const themes = themesByOverrides.get(overrides) ?? new Map<string, Theme>();
  let theme = themes.get(key);
  if (!theme) {
    theme = (variant === 'base' ? createBaseTheme : createDocsTheme)(options, overrides);
    if (themes.size >= MAX_THEMES) themes.clear();
    themesByOverrides.set(overrides, themes.set(key, theme));
  }
  return theme;
}
