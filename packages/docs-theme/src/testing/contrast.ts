import { getContrastRatio } from '@mui/material/styles';

export const AA = 4.5;

/** The pairs, by name, whose contrast is below WCAG AA for body text. */
export function belowAA(texts: Record<string, string>, grounds: Record<string, string>): string[] {
  return Object.entries(texts).flatMap(([text, color]) =>
    Object.entries(grounds)
      .filter(([, ground]) => getContrastRatio(color, ground) < AA)
      .map(([ground]) => `${text} on ${ground}`),
  );
}
