export { getPrePaintScript } from './getPrePaintScript.js';
export type { PrePaintOptions } from './getPrePaintScript.js';
