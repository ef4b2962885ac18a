import type { CodeStyling } from '@vitrine/docs-core';

export const STYLING_LABELS: Record<CodeStyling, string> = {
  system: 'settings.stylingSystem',
  tailwind: 'settings.stylingTailwind',
  css: 'settings.stylingCss',
};
