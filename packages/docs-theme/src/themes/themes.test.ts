import { blue, pink } from '@mui/material/colors';
import { createTheme, type ThemeOptions } from '@mui/material/styles';
import { createBaseTheme, createDocsTheme } from '@vitrine/docs-theme';
import { describe, expect, it, vi } from 'vitest';
import { colors } from '../colors.js';
import { belowAA } from '../testing/contrast.js';

describe.each([
  ['base', createBaseTheme, 4],
  ['docs', createDocsTheme, 12],
] as const)('the %s theme', (_, create, borderRadius) => {
  const withPalette = (palette: object) => create({}, { palette } as ThemeOptions).palette;

  it('has the default numbers', () => {
    const theme = create();
    expect(theme).toMatchObject({
      breakpoints: { values: { xs: 0, sm: 600, md: 900, lg: 1200, xl: 1536 } },
      shape: { borderRadius },
      zIndex: {
        mobileStepper: 1000,
        fab: 1050,
        speedDial: 1050,
        appBar: 1100,
        drawer: 1200,
        modal: 1300,
        snackbar: 1400,
        tooltip: 1500,
      },
      transitions: {
        duration: {
          shortest: 150,
          shorter: 200,
          short: 250,
          standard: 300,
          complex: 375,
          enteringScreen: 225,
          leavingScreen: 195,
        },
      },
      palette: { contrastThreshold: 3, tonalOffset: 0.2 },
      typography: {
        fontSize: 14,
        htmlFontSize: 16,
        fontWeightLight: 300,
        fontWeightRegular: 400,
        fontWeightMedium: 500,
        fontWeightBold: 700,
      },
    });
    expect(theme.spacing(1)).toBe('8px');
    expect(theme.shadows).toHaveLength(25);
  });

  it('lets one number be overridden and keeps its neighbours', () => {
    const theme = create(
      {},
      {
        spacing: 4,
        shape: { borderRadius: 0 },
        zIndex: { modal: 9 },
        breakpoints: { values: { md: 800 } as never },
      },
    );
    expect(theme.spacing(2)).toBe('8px');
    expect(theme.shape.borderRadius).toBe(0);
    expect(theme.zIndex).toMatchObject({ modal: 9, drawer: 1200 });
    expect(theme.breakpoints.up('md')).toBe('@media (min-width:800px)');
    expect(theme.breakpoints.up('lg')).toBe('@media (min-width:1200px)');
  });

  it.each(['light', 'dark'] as const)('has readable %s body text', (paletteMode) => {
    const { mode, text, background } = create({ paletteMode }).palette;
    expect(mode).toBe(paletteMode);
    expect(belowAA({ text: text.primary }, { ...background })).toEqual([]);
  });

  it('is dense only on request', () => {
    const small = { defaultProps: { size: 'small' } };
    const margin = { defaultProps: { margin: 'dense' } };
    expect(create({ dense: true }).components).toMatchObject({
      MuiButton: small,
      MuiIconButton: small,
      MuiFab: small,
      MuiTable: small,
      MuiTextField: small,
      MuiFormControl: small,
      MuiInputBase: margin,
      MuiFilledInput: margin,
      MuiOutlinedInput: margin,
      MuiInputLabel: margin,
      MuiFormHelperText: margin,
      MuiListItem: { defaultProps: { dense: true } },
      MuiToolbar: { defaultProps: { variant: 'dense' } },
    });
    expect(create().components?.MuiButton?.defaultProps?.size).toBeUndefined();
  });

  it("takes Material UI's colour objects, or a lone shade 500", () => {
    expect(withPalette({ primary: blue, secondary: pink })).toMatchObject({
      primary: { main: blue[500] },
      secondary: { main: pink.A400 },
    });
    expect(withPalette({ secondary: { 500: '#123456' } }).secondary.main).toBe('#123456');
  });

  it('works out the contrast text of a replaced colour afresh', () => {
    expect(withPalette({ primary: { main: '#ffff00' } }).primary.contrastText).toBe(
      'rgba(0, 0, 0, 0.87)',
    );
  });

  it.each([
    ['primary', { light: '#fff' }],
    ['secondary', { main: 42 }],
    ['error', { main: blue }],
    ['info', '#123456'],
    ['success', null],
    ['warning', { main: 'orange' }],
    ['brand', { main: 42 }],
  ])('throws for a bad %s colour, and names it', (name, color) => {
    expect(() => withPalette({ [name]: color })).toThrow(`Vitrine: the color "${name}"`);
  });

  it('logs an unknown colour scheme and changes nothing', () => {
    const error = vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(create({ paletteMode: 'sepia' as never }).palette.mode).toBe('light');
    expect(
      create({ paletteMode: 'dark' }, { palette: { mode: 'dim' as never } }).palette.mode,
    ).toBe('dark');
    expect(error.mock.calls).toEqual([
      [expect.stringContaining('"sepia"')],
      [expect.stringContaining('"dim"')],
    ]);
  });

  it('never uses CSS variables, and says so when asked to', () => {
    const error = vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(create({}, { cssVariables: true }).vars).toBeUndefined();
    expect(error).toHaveBeenCalledOnce();
  });
});

it("gives the base theme Material UI's own colours and font", () => {
  const own = createTheme({ palette: { mode: 'dark' } });
  const base = createBaseTheme({ paletteMode: 'dark' });
  expect(JSON.stringify(base.palette)).toBe(JSON.stringify(own.palette));
  expect(base.typography.button).toEqual(own.typography.button);
});

it('takes the docs colours from the mode that the overrides ask for', () => {
  expect(createDocsTheme({}, { palette: { mode: 'dark' } }).palette.background.paper).toBe(
    colors.dark.raised,
  );
});

it('adds a typography callback to the docs typography', () => {
  const { typography } = createDocsTheme({}, { typography: () => ({ fontSize: 16 }) });
  expect(typography).toMatchObject({ fontSize: 16, button: { textTransform: 'none' } });
});
