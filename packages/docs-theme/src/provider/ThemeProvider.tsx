'use client';

import {
  ThemeProvider as MuiThemeProvider,
  type Theme,
  type ThemeOptions,
} from '@mui/material/styles';
import * as React from 'react';
import type { DocsThemeOptions } from '../themes/createDocsTheme.js';
import { popupProps } from '../themes/defaultProps.js';
import { merge } from '../themes/merge.js';
import { DEFAULT_STATE, type ThemeAction, type ThemeState } from '../themeState.js';
import { getSharedTheme } from './getSharedTheme.js';
import { StyleScope } from './StyleScope.js';
import { useStateFollowingProps } from './useStateFollowingProps.js';

type StateAndDispatch = [ThemeState, React.Dispatch<ThemeAction>];

const StateContext = React.createContext<StateAndDispatch | undefined>(undefined);
const ContainerContext = React.createContext<HTMLElement | undefined>(undefined);

export interface ThemeProviderProps extends DocsThemeOptions {
  /**
   * `docs` is the site's look; `base` is Material UI's own, and ignores `primary`, `colors`,
   * `fonts` and `radius`.
   * @default 'docs'
   */
  variant?: 'docs' | 'base';
  /** Deep-merged over the theme. Keep it the same object between renders. */
  overrides?: ThemeOptions;
  /**
   * For content inside an iframe: styles go to this element's document, and popups into the
   * element. Nested providers inherit it.
   */
  container?: HTMLElement;
  children?: React.ReactNode;
}

/** Themes the Material UI inside it. It renders no element and never touches `<html>` or storage. */
export function ThemeProvider({
  variant = 'docs',
  paletteMode = DEFAULT_STATE.paletteMode,
  direction = DEFAULT_STATE.direction,
  dense = DEFAULT_STATE.dense,
  primary,
  colors,
  fonts,
  radius,
  overrides,
  container: ownContainer,
  children,
}: ThemeProviderProps): React.JSX.Element {
  const stateAndDispatch = useStateFollowingProps({ paletteMode, direction, dense });
  const outerContainer = React.useContext(ContainerContext);
  const container = ownContainer ?? outerContainer;
  const brand = { primary, colors, fonts, radius };
  const shared = getSharedTheme(variant, { ...stateAndDispatch[0], ...brand }, overrides);
  const theme = React.useMemo(
    () =>
      container ? merge<Theme>(shared, { components: popupProps({ container }) } as Theme) : shared,
    [shared, container],
  );

  return (
    <StateContext value={stateAndDispatch}>
      <ContainerContext value={container}>
        <StyleScope rtl={theme.direction === 'rtl'} container={container}>
          <MuiThemeProvider theme={theme}>{children}</MuiThemeProvider>
        </StyleScope>
      </ContainerContext>
    </StateContext>
  );
}

/** The state of the nearest `ThemeProvider`, and the function that sends it actions. */
export function useThemeState(): [ThemeState, React.Dispatch<ThemeAction>] {
  const value = React.useContext(StateContext);
  if (!value) throw new Error('Vitrine: useThemeState() must be used inside <ThemeProvider>.');
  return value;
}
