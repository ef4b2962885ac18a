import { createTheme, type Theme, type ThemeOptions } from '@mui/material/styles';
import { DEFAULT_STATE, updateState, type ThemeState } from '../themeState.js';
import type { PaletteMode } from '../tokens/values.js';
import { checkColors } from './checkColors.js';
import { DENSE_COMPONENTS, popupProps, type Components } from './defaultProps.js';
import { merge } from './merge.js';

/** What sets a theme apart from Material UI's own. */
export interface Look {
  options: ThemeOptions;
  /** Gets the theme with its overrides applied, so that components follow them. */
  components(theme: Theme): Components;
}

// Material UI replaces these as a whole; listing them lets an override name only one.
const BREAKPOINTS = { values: { xs: 0, sm: 600, md: 900, lg: 1200, xl: 1536 } };

export function buildTheme(
  options: Partial<ThemeState>,
  overrides: ThemeOptions,
  getLook?: (mode: PaletteMode) => Look,
): Theme {
  const { components, cssVariables, colorSchemes, ...rest } = overrides;
  if (cssVariables || colorSchemes) {
    console.error(
      'Vitrine: "cssVariables" and "colorSchemes" are ignored, because they reach beyond ' +
        'the provider. Use "paletteMode" and "palette".',
    );
  }
  const { paletteMode, direction, dense } = updateState(updateState(DEFAULT_STATE, options), {
    paletteMode: rest.palette?.mode,
    direction: rest.direction,
  });
  const look = getLook?.(paletteMode);
  const merged = merge<ThemeOptions>({ breakpoints: BREAKPOINTS }, look?.options, rest);
  const theme = createTheme({
    ...merged,
    direction,
    // A colour is replaced whole: the shades and contrast text of the old one would not suit it.
    palette: { ...merged.palette, ...checkColors(rest.palette), mode: paletteMode },
  });
  theme.components = merge<Components>(
    look?.components(theme),
    popupProps({ dir: direction }),
    dense ? DENSE_COMPONENTS : undefined,
    components,
  ) as Theme['components'];
  return theme;
}
