import type { Config } from '../base/config-types.js';

type Rgb = number[];

/** WCAG AA, for text. */
const MIN_CONTRAST = 4.5;
/** The least helpful surfaces that links sit on, which are tinted and not plain white or black. */
const SURFACES = { light: '#eeeeee', dark: '#282828' };

/** The brand colour for each mode. A single one moves towards black or white only as far as it must. */
export function getPrimaryColors(
  primary: string | { light: string; dark: string },
  colors: Config['theme']['colors'],
): {
  light: string;
  dark: string;
} {
  if (typeof primary !== 'string') {
    return { light: toHex(toRgb(primary.light)), dark: toHex(toRgb(primary.dark)) };
  }
  const surfacesOf = (mode: 'light' | 'dark') => {
    const { background, surface, raised } = colors?.[mode] ?? {};
    return [SURFACES[mode], background, surface, raised].flatMap((hex) =>
      hex ? [toRgb(hex)] : [],
    );
  };
  return {
    light: makeReadable(toRgb(primary), surfacesOf('light'), 0),
    dark: makeReadable(toRgb(primary), surfacesOf('dark'), 255),
  };
}

function makeReadable(color: Rgb, surfaces: Rgb[], towards: number): string {
  let mixed = color;
  const isFaint = () => surfaces.some((surface) => getContrast(mixed, surface) < MIN_CONTRAST);
  for (let percent = 1; percent <= 100 && isFaint(); percent += 1) {
    mixed = color.map((channel) => Math.round(channel + ((towards - channel) * percent) / 100));
  }
  return toHex(mixed);
}

function getContrast(a: Rgb, b: Rgb): number {
  const ratio = (getLuminance(a) + 0.05) / (getLuminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function getLuminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function toRgb(hex: string): Rgb {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((start) => Number.parseInt(digits.slice(start, start + 2), 16));
}

function toHex(color: Rgb): string {
  return `#${color.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
