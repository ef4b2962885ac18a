import { getContrastRatio } from '@mui/material/styles';
import { createDocsTheme } from '@vitrine/docs-theme';
import { getCssVariables } from '@vitrine/docs-theme/tokens';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { colors } from './colors.js';
import { AA } from './testing/contrast.js';

function rule(css: string, selector: string): Record<string, string> {
  const body = css.split(`${selector}{`)[1]?.split('}')[0] ?? '';
  return Object.fromEntries(body.split(';').map((declaration) => declaration.split(':')));
}
const lightRule = (light: string) =>
  rule(getCssVariables({ primary: { light, dark: '#fff' } }), ':root');

it('defines the light colours and the shared values on the root', () => {
  const root = rule(getCssVariables(), ':root');
  expect(root).toMatchObject({
    '--vt-background': colors.light.background,
    '--vt-text-muted': colors.light.textMuted,
    '--vt-on-primary': colors.light.onPrimary,
    '--vt-radius': '12px',
    '--vt-space': '8px',
    'color-scheme': 'light',
  });
  expect(root['--vt-font-sans']).toMatch(
    /^"Instrument Sans Variable", system-ui.*"Noto Sans CJK SC"/,
  );
  expect(root['--vt-font-mono']).toMatch(/^"Geist Mono Variable", ui-monospace/);
});

it('is dark under the attribute, and by the system only without it', () => {
  const css = getCssVariables();
  const dark = rule(css, ':root[data-mode=dark]');
  expect(dark).toMatchObject({ '--vt-background': colors.dark.background, 'color-scheme': 'dark' });
  expect(dark['--vt-shadow']).not.toBe(rule(css, ':root')['--vt-shadow']);
  expect(rule(css, '@media (prefers-color-scheme:dark){:root:not([data-mode])')).toEqual(dark);
});

it('agrees with the docs theme', () => {
  const primary = { light: '#fc0', dark: '#123456' };
  const { palette, zIndex, transitions, typography } = createDocsTheme({ primary });
  expect(rule(getCssVariables({ primary }), ':root')).toMatchObject({
    '--vt-primary': palette.primary.main,
    '--vt-on-primary': palette.primary.contrastText,
    '--vt-raised': palette.background.paper,
    '--vt-font-sans': typography.fontFamily,
    '--vt-z-app-bar': String(zIndex.appBar),
    '--vt-z-drawer': String(zIndex.drawer),
    '--vt-z-fab': String(zIndex.fab),
    '--vt-z-tooltip': String(zIndex.tooltip),
    '--vt-duration-short': `${transitions.duration.short}ms`,
  });
});

it.each([
  '#F60',
  '#ff6600',
  'rgb(255, 102, 0)',
  'rgb(255 102 0)',
  'hsl(24, 100%, 50%)',
  ' hsl(24deg 100% 50%)',
])('reads the colour %s', (color) => expect(lightRule(color)['--vt-primary']).toBe('#ff6600'));

it('finds readable text for any primary colour', () => {
  fc.assert(
    fc.property(fc.nat(0xffffff), (value) => {
      const color = `#${value.toString(16).padStart(6, '0')}`;
      expect(getContrastRatio(color, lightRule(color)['--vt-on-primary']!)).toBeGreaterThanOrEqual(
        AA,
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each([
  '#fff;}body{display:none',
  '#fff</style>',
  'rgb(300,0,0)',
  'hsl(1.2.3,4%,5%)',
  '#ffffff80',
  'teal',
  '',
  7,
  undefined,
])('refuses the colour %j, and names it', (color) =>
  expect(() => lightRule(color as string)).toThrow('the color "primary.light"'),
);
