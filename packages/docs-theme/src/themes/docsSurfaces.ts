import { alpha, type Theme } from '@mui/material/styles';
import type { Colors } from '../colors.js';
import { SHADOW } from '../tokens/values.js';
import type { Components } from './defaultProps.js';

/** What floats above the page. */
export function docsSurfaces({ palette, typography }: Theme, colors: Colors): Components {
  const border = `1px solid ${palette.divider}`;
  const boxShadow = SHADOW[palette.mode];
  const floating = { styleOverrides: { paper: { border, boxShadow } } };
  return {
    // A popup is a child of <body>, whose font is not ours to set.
    MuiPaper: {
      styleOverrides: { root: { backgroundImage: 'none', fontFamily: typography.fontFamily } },
    },
    MuiPopover: floating,
    MuiDialog: floating,
    MuiAutocomplete: floating,
    MuiMenu: { styleOverrides: { list: { padding: 4 } } },
    MuiDrawer: {
      styleOverrides: {
        paper: {
          boxShadow,
          // The right-to-left cache mirrors these along with the drawer.
          variants: [
            { props: { anchor: 'left' }, style: { borderRight: border } },
            { props: { anchor: 'right' }, style: { borderLeft: border } },
            { props: { anchor: 'top' }, style: { borderBottom: border } },
            { props: { anchor: 'bottom' }, style: { borderTop: border } },
          ],
        },
      },
    },
    MuiBackdrop: {
      styleOverrides: {
        root: {
          '&:not(.MuiBackdrop-invisible)': {
            backgroundColor:
              palette.mode === 'dark' ? alpha('#000', 0.6) : alpha(colors.heading, 0.32),
          },
        },
      },
    },
    MuiTooltip: {
      styleOverrides: {
        tooltip: {
          backgroundColor: colors.heading,
          color: colors.background,
          fontSize: typography.pxToRem(12),
        },
        arrow: { color: colors.heading },
      },
    },
  };
}
