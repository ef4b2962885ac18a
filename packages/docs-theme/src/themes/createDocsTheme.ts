import { alpha, type Theme, type ThemeOptions } from '@mui/material/styles';
import type { Colors } from '../colors.js';
import { FONT_SANS, getColors, RADIUS, type PrimaryColor } from '../tokens/values.js';
import { buildTheme } from './buildTheme.js';
import type { BaseThemeOptions } from './createBaseTheme.js';
import { docsControls } from './docsControls.js';
import { docsSurfaces } from './docsSurfaces.js';

export interface DocsThemeOptions extends BaseThemeOptions {
  /** Replaces the built-in primary colour. Give `getCssVariables` the same. */
  primary?: PrimaryColor;
}

function docsOptions(colors: Colors): ThemeOptions {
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
    shape: { borderRadius: RADIUS },
    typography: {
      fontFamily: FONT_SANS,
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
    const colors = getColors(mode, options.primary);
    return {
      options: docsOptions(colors),
      components: (theme) => ({ ...docsSurfaces(theme, colors), ...docsControls(theme, colors) }),
    };
  });
}
