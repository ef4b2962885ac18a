export { ThemeProvider, useThemeState } from './provider/ThemeProvider.js';
export type { ThemeProviderProps } from './provider/ThemeProvider.js';
export { createBaseTheme } from './themes/createBaseTheme.js';
export type { BaseThemeOptions } from './themes/createBaseTheme.js';
export { createDocsTheme } from './themes/createDocsTheme.js';
export type { DocsThemeOptions } from './themes/createDocsTheme.js';
export type { ThemeAction, ThemeState } from './themeState.js';
export type { PrimaryColor } from './tokens/values.js';
