import { colors, type Colors } from '../colors.js';
import { readColor } from './color.js';

export type PaletteMode = 'light' | 'dark';

/** A brand colour for each mode, as hex, `rgb()` or `hsl()`. */
export interface PrimaryColor {
  light: string;
  dark: string;
}

export const FONT_SANS: string =
  '"Instrument Sans Variable", system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", ' +
  'Arial, "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';

export const FONT_MONO: string =
  '"Geist Mono Variable", ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace';

export const RADIUS = 12;

/** For what floats above the page. */
export const SHADOW: Record<PaletteMode, string> = {
  light: '0 1px 2px rgba(14, 26, 24, 0.05), 0 12px 32px -8px rgba(14, 26, 24, 0.16)',
  dark: '0 1px 2px rgba(0, 0, 0, 0.4), 0 12px 32px -8px rgba(0, 0, 0, 0.64)',
};

export function getColors(mode: PaletteMode, primary: PrimaryColor | undefined): Colors {
  if (!primary) return colors[mode];
  const { color, onColor } = readColor(`primary.${mode}`, primary[mode]);
  return { ...colors[mode], primary: color, onPrimary: onColor };
}
