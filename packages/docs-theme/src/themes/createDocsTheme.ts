import { alpha, type Theme, type ThemeOptions } from '@mui/material/styles';
import type { Colors } from '../colors.js';
import { getFontFamily } from '../tokens/fonts.js';
import { getColors, RADIUS, type BrandOptions } from '../tokens/values.js';
import { buildTheme } from './buildTheme.js';
import type { BaseThemeOptions } from './createBaseTheme.js';
import { docsControls } from './docsControls.js';
import { docsSurfaces } from './docsSurfaces.js';

/** Give `getCssVariables` the same `primary`, `colors`, `fonts` and `radius`. */
export interface DocsThemeOptions extends BaseThemeOptions, BrandOptions {}

function docsOptions(colors: Colors, brand: BrandOptions): ThemeOptions {
  const heading = { color: colors.heading, fontWeight: 600, letterSpacing: '-0.01em' };
  return {
    palette: {
      primary: { main: colors.primary, contrastText: colors.onPrimary },
      secondary: { main: colors.textMuted, contrastText: colors.background },
      info: { main: colors.info, contrastText: colors.background },
      success: { main: colors.success, contrastText: colors.background },
      warning: { main: colors.warning, contrastText: colors.background },
      error: { main: colors.error, contrastText: colors.background },
      background: { default: colors.background, paper: colors.raised },
      text: { primary: colors.text, secondary: colors.textMuted },
      divider: colors.border,
      action: { active: colors.textMuted, hover: alpha(colors.text, 0.06) },
    },
    shape: { borderRadius: brand.radius ?? RADIUS },
    typography: {
      fontFamily: getFontFamily('sans', brand),
      h1: heading,
      h2: heading,
      h3: heading,
      h4: heading,
      h5: heading,
      h6: heading,
      button: { textTransform: 'none' },
    },
  };
}

/** The look of the `--vt-*` variables, for Material UI. `overrides` are deep-merged over it. */
export function createDocsTheme(
  options: DocsThemeOptions = {},
  overrides: ThemeOptions = {},
): Theme {
  return buildTheme(options, overrides, (mode) => {
    const colors = getColors(mode, options);
    return {
      options: docsOptions(colors, options),
      components: (theme) => ({ ...docsSurfaces(theme, colors), ...docsControls(theme, colors) }),
    };
  });
}
