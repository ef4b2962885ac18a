'use client';
import { useResolvedMode, useSetting } from '@vitrine/docs-settings';
import { ThemeProvider } from '@vitrine/docs-theme';
import * as React from 'react';
import { useDocsConfig } from '../context/docs-context.js';

/** The docs theme under the reader's settings. */
export function OverlayTheme({ children }: { children: React.ReactNode }): React.JSX.Element {
  const { theme } = useDocsConfig();
  const [direction] = useSetting('direction');
  const [dense] = useSetting('dense');
  return (
    <ThemeProvider
      variant="docs"
      paletteMode={useResolvedMode()}
      direction={direction}
      dense={dense}
      {...theme}
    >
      {children}
    </ThemeProvider>
  );
}
