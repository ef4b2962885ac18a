import { describe, expect, it } from 'vitest';
import { colors } from './colors.js';
import { belowAA } from './testing/contrast.js';

describe.each(['light', 'dark'] as const)('the %s colours', (mode) => {
  const { background, surface, raised, border, borderStrong, onPrimary, ...texts } = colors[mode];

  it('meet WCAG AA on every background', () => {
    expect(Object.keys(texts)).toContain('textMuted');
    expect(belowAA(texts, { background, surface, raised })).toEqual([]);
  });

  it('meet WCAG AA on the primary colour', () => {
    expect(belowAA({ onPrimary }, { primary: texts.primary })).toEqual([]);
  });
});
