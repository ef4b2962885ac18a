import type { SiteModel } from '@vitrine/docs-core';
import type { Config } from '../base/config-types.js';
import { listFamilies } from './fonts.js';
import { getPrimaryColors } from './readable-color.js';

/** What the CSS variables and the Material UI overlays are both made from. */
export function createThemeModel(theme: Config['theme']): SiteModel['theme'] {
  const { primary, colors, fonts, radius } = theme;
  return {
    ...(primary !== undefined && { primary: getPrimaryColors(primary, colors) }),
    ...(colors && { colors: { light: { ...colors.light }, dark: { ...colors.dark } } }),
    ...(fonts && {
      fonts: {
        sans: fonts.sans && listFamilies(fonts.sans).join(', '),
        mono: fonts.mono && listFamilies(fonts.mono).join(', '),
      },
    }),
    ...(radius !== undefined && { radius }),
  };
}
