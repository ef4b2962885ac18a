import { decomposeColor, type PaletteOptions } from '@mui/material/styles';
import { isPlain } from './merge.js';

const COLOR_NAMES = ['primary', 'secondary', 'error', 'warning', 'info', 'success'];

function fail(name: string, cause: string): never {
  throw new Error(
    `Vitrine: the color "${name}" ${cause}. ` +
      `Write it as { main: '#086f63' }, or pass a color from @mui/material/colors.`,
  );
}

function checkColor(name: string, color: unknown): object {
  if (!isPlain(color)) fail(name, 'is not an object');
  // Material UI takes the secondary colour from its accent shades.
  const main = color.main ?? (name === 'secondary' ? color.A400 : undefined) ?? color[500];
  if (main === undefined) fail(name, 'has no "main" and no shade 500');
  if (typeof main !== 'string' || !main)
    fail(name, `needs a string as "main", not ${JSON.stringify(main)}`);
  if (COLOR_NAMES.includes(name) && !(color.light && color.dark && color.contrastText)) {
    try {
      decomposeColor(main);
    } catch {
      fail(name, `is "${main}", from which no shades can be worked out`);
    }
  }
  return { ...color, main };
}

/**
 * The palette's colours, each with a `main`. Material UI checks some of this itself, but its
 * production build throws only an error number.
 */
export function checkColors(palette: PaletteOptions = {}): PaletteOptions {
  return Object.fromEntries(
    Object.entries(palette)
      .filter(([name, value]) =>
        COLOR_NAMES.includes(name) ? value !== undefined : isPlain(value) && 'main' in value,
      )
      .map(([name, color]) => [name, checkColor(name, color)]),
  );
}
