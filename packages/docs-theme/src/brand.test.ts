import { createDocsTheme } from '@vitrine/docs-theme';
import { getCssVariables } from '@vitrine/docs-theme/tokens';
import { expect, it } from 'vitest';

const brand = {
  colors: { dark: { raised: 'rgb(38, 32, 24)' } },
  fonts: { sans: '"Source Serif 4", Georgia' },
  radius: 0,
};

it('gives the variables and the docs theme the same colours, fonts and radius', () => {
  const [light, dark] = getCssVariables(brand).split(':root[data-mode=dark]');
  expect(light).toContain('--vt-font-sans:"Source Serif 4", Georgia, system-ui,');
  expect(light).toContain('--vt-font-mono:"Geist Mono Variable",');
  expect(light).toContain('--vt-radius:0px;');
  expect(light).toContain('--vt-raised:#ffffff;');
  expect(dark).toContain('--vt-raised:#262018;');

  expect(createDocsTheme({ ...brand, paletteMode: 'dark' })).toMatchObject({
    palette: { background: { paper: '#262018' } },
    shape: { borderRadius: 0 },
    typography: { fontFamily: expect.stringMatching(/^"Source Serif 4", Georgia, system-ui,/) },
  });
});

it.each([
  [{ fonts: { mono: 'a}</style>' } }, 'the font "mono"'],
  [{ colors: { light: { text: 'red}' } } }, 'the color "colors.light.text"'],
])('refuses %j, which could break out of the stylesheet', (options, message) => {
  expect(() => getCssVariables(options)).toThrow(message);
});
