import { alpha, type Theme } from '@mui/material/styles';
import type { Colors } from '../colors.js';
import type { Components } from './defaultProps.js';

/** What is pressed, picked or typed in. */
export function docsControls({ palette, shape, typography }: Theme, colors: Colors): Components {
  const primary = palette.primary.main;
  const radius =
    typeof shape.borderRadius === 'number' ? `${shape.borderRadius}px` : shape.borderRadius;
  // For what sits inside something rounded.
  const innerRadius = `calc(${radius} * 2 / 3)`;
  const noRipple = { defaultProps: { disableRipple: true } };
  const item = {
    borderRadius: innerRadius,
    // Inside, or a scrolling list would clip the ring.
    '&.Mui-focusVisible': { outlineOffset: -2, backgroundColor: palette.action.hover },
    '&.Mui-selected, &.Mui-selected:hover, &.Mui-selected.Mui-focusVisible': {
      color: primary,
      backgroundColor: alpha(primary, 0.1),
      fontWeight: typography.fontWeightMedium,
    },
  };
  return {
    MuiButtonBase: {
      ...noRipple,
      styleOverrides: {
        root: { '&.Mui-focusVisible': { outline: `2px solid ${primary}`, outlineOffset: 2 } },
      },
    },
    // These pass a default of their own down to the button.
    MuiCheckbox: noRipple,
    MuiRadio: noRipple,
    MuiButtonGroup: { defaultProps: { disableRipple: true, disableElevation: true } },
    MuiButton: { defaultProps: { disableElevation: true } },
    MuiIconButton: {
      styleOverrides: {
        root: {
          borderRadius: innerRadius,
          '@media (hover: hover)': { '&:hover': { backgroundColor: palette.action.hover } },
        },
      },
    },
    MuiMenuItem: {
      styleOverrides: {
        root: { ...item, fontSize: typography.pxToRem(14), paddingInline: 10 },
      },
    },
    MuiListItemButton: { styleOverrides: { root: item } },
    MuiTab: { styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -2 } } } },
    MuiToggleButtonGroup: {
      styleOverrides: {
        root: {
          gap: 2,
          padding: 3,
          backgroundColor: colors.surface,
          border: `1px solid ${palette.divider}`,
          // Outweighs the rules by which Material UI joins the buttons edge to edge.
          '&& .MuiToggleButton-root': {
            margin: 0,
            border: '1px solid transparent',
            borderRadius: innerRadius,
            paddingBlock: 6,
            '&:not(.Mui-selected, .Mui-disabled)': { color: palette.text.secondary },
            '&.Mui-focusVisible': { outlineOffset: 0 },
            '&.Mui-selected': {
              color: primary,
              backgroundColor: palette.background.paper,
              borderColor: colors.borderStrong,
              boxShadow: `0 1px 2px ${alpha('#000', 0.08)}`,
              '@media (forced-colors: active)': { borderColor: 'Highlight', borderWidth: 2 },
            },
          },
        },
      },
    },
  };
}
