export { getCssVariables } from './tokens/getCssVariables.js';
export type { CssVariablesOptions } from './tokens/getCssVariables.js';
export type { PrimaryColor } from './tokens/values.js';
