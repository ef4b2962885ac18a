import Box from '@mui/material/Box';
import { ThemeProvider } from '@vitrine/docs-theme';
import * as React from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';

it.each([
  ['ltr', 'margin-left:7px'],
  ['rtl', 'margin-right:7px'],
] as const)('puts the %s styles in every response, not only the first', (direction, style) => {
  const page = React.createElement(
    ThemeProvider,
    { direction },
    React.createElement(Box, { sx: { marginLeft: '7px' } }),
  );
  const first = renderToString(page);
  expect(first).toMatch(new RegExp(`^<style [^>]+>[^<]*${style}[^<]*</style><div [^>]+></div>$`));
  expect(renderToString(page)).toBe(first);
});
