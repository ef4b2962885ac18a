import type { ThemeOptions } from '@mui/material/styles';

export type Components = NonNullable<ThemeOptions['components']>;

const small = { defaultProps: { size: 'small' } } as const;
const denseMargin = { defaultProps: { margin: 'dense' } } as const;
const smallField = { defaultProps: { size: 'small', margin: 'dense' } } as const;
const dense = { defaultProps: { dense: true } };

export const DENSE_COMPONENTS: Components = {
  MuiButton: small,
  MuiButtonGroup: small,
  MuiIconButton: small,
  MuiFab: small,
  MuiTable: small,
  MuiTextField: smallField,
  MuiFormControl: smallField,
  MuiInputBase: denseMargin,
  MuiFilledInput: denseMargin,
  MuiOutlinedInput: denseMargin,
  MuiInputLabel: denseMargin,
  MuiFormHelperText: denseMargin,
  MuiListItem: dense,
  MuiListItemButton: dense,
  MuiMenuItem: dense,
  MuiToolbar: { defaultProps: { variant: 'dense' } },
};

/** Every menu, dialog, drawer and tooltip is one of these three, rendered outside its parent. */
export function popupProps(defaultProps: { dir: string } | { container: HTMLElement }): Components {
  return { MuiModal: { defaultProps }, MuiPopover: { defaultProps }, MuiPopper: { defaultProps } };
}
