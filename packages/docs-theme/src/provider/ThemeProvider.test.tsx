import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import Drawer from '@mui/material/Drawer';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import {
  createTheme,
  ThemeProvider as MuiThemeProvider,
  useTheme,
  type Theme,
} from '@mui/material/styles';
import Tooltip from '@mui/material/Tooltip';
import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ThemeProvider, useThemeState } from '@vitrine/docs-theme';
import * as React from 'react';
import { createPortal } from 'react-dom';
import { expect, it, onTestFinished, vi } from 'vitest';

const Indented = ({ children }: { children: string }) => (
  <Box sx={{ marginLeft: '7px' }}>{children}</Box>
);

function Status() {
  const { palette, direction } = useTheme();
  const [{ dense }, dispatch] = useThemeState();
  return (
    <button onClick={() => dispatch({ type: 'setDense', dense: true })}>
      {`${palette.mode} ${direction} ${dense ? 'dense' : 'roomy'}`}
    </button>
  );
}

const POPUPS = {
  dialog: <Dialog open>popup</Dialog>,
  drawer: <Drawer open>popup</Drawer>,
  menu: (
    <Menu open anchorReference="none">
      <MenuItem>popup</MenuItem>
    </Menu>
  ),
  tooltip: (
    <Tooltip open title="popup">
      <button />
    </Tooltip>
  ),
};

function createFrameBody() {
  const frame = document.body.appendChild(document.createElement('iframe'));
  onTestFinished(() => frame.remove());
  return frame.contentDocument!.body;
}

it('renders no element, and leaves <html> and storage alone', () => {
  const { container } = render(
    <ThemeProvider paletteMode="dark" direction="rtl" dense>
      text
    </ThemeProvider>,
  );
  expect(container.innerHTML).toBe('text');
  expect(document.documentElement.getAttributeNames()).toEqual([]);
  expect(localStorage).toHaveLength(0);
});

it('follows each prop as it changes, and keeps what was dispatched', async () => {
  const error = vi.spyOn(console, 'error');
  const { rerender } = render(
    <ThemeProvider>
      <Status />
    </ThemeProvider>,
    { reactStrictMode: true },
  );
  const button = screen.getByRole('button', { name: 'light ltr roomy' });
  await userEvent.click(button);
  rerender(
    <ThemeProvider paletteMode="dark" direction="rtl">
      <Status />
    </ThemeProvider>,
  );
  // The same element: a change of direction remounts nothing.
  expect(screen.getByRole('button', { name: 'dark rtl dense' })).toBe(button);
  expect(error).not.toHaveBeenCalled();
});

it('keeps its mode when given an unknown one', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { rerender } = render(
    <ThemeProvider paletteMode="dark">
      <Status />
    </ThemeProvider>,
  );
  rerender(
    <ThemeProvider paletteMode={'sepia' as never}>
      <Status />
    </ThemeProvider>,
  );
  expect(screen.getByRole('button')).toHaveTextContent('dark');
  expect(error).toHaveBeenCalledWith(expect.stringContaining('"sepia"'));
});

it('names the provider when the state is read outside it', () => {
  expect(() => render(<Status />)).toThrow('<ThemeProvider>');
});

it('builds one theme for providers with equal props', () => {
  const palettes = new Set<Theme['palette']>();
  function Collect() {
    palettes.add(useTheme().palette);
    return null;
  }
  render(
    ['#111', '#111', '#111', '#222'].map((light, index) => (
      <ThemeProvider key={index} primary={{ light, dark: '#eee' }}>
        <Collect />
      </ThemeProvider>
    )),
  );
  expect([...palettes].map(({ primary }) => primary.main)).toEqual(['#111111', '#222222']);
});

it('keeps the docs look out of a base theme inside it', () => {
  render(
    <ThemeProvider dense>
      <Button>docs</Button>
      <ThemeProvider variant="base">
        <Button>base</Button>
      </ThemeProvider>
    </ThemeProvider>,
  );
  expect(screen.getByText('docs')).toHaveStyle({ textTransform: 'none', borderRadius: '12px' });
  expect(screen.getByText('docs')).toHaveClass('MuiButton-sizeSmall');
  expect(screen.getByText('base')).toHaveStyle({ textTransform: 'uppercase', borderRadius: '4px' });
  expect(screen.getByText('base')).toHaveClass('MuiButton-sizeMedium');
});

it("keeps a demo's own theme in the demo", () => {
  render(
    <ThemeProvider paletteMode="dark">
      <MuiThemeProvider theme={createTheme({ direction: 'rtl' })}>
        <Status />
      </MuiThemeProvider>
      <Status />
    </ThemeProvider>,
  );
  expect(screen.getAllByRole('button').map((button) => button.textContent)).toEqual([
    'light rtl roomy',
    'dark ltr roomy',
  ]);
});

it("mirrors styles, and goes back to the app's cache for a left-to-right part", () => {
  render(
    <CacheProvider value={createCache({ key: 'app' })}>
      <ThemeProvider direction="rtl">
        <Indented>outer</Indented>
        <ThemeProvider direction="ltr">
          <Indented>inner</Indented>
        </ThemeProvider>
      </ThemeProvider>
    </CacheProvider>,
  );
  expect(screen.getByText('outer')).toHaveStyle({ marginRight: '7px' });
  expect(screen.getByText('inner')).toHaveStyle({ marginLeft: '7px' });
  expect(screen.getByText('inner').className).toMatch(/\bapp-/);
});

it.each(Object.entries(POPUPS))(
  'makes a %s right-to-left though <html> is not',
  async (_, popup) => {
    render(<ThemeProvider direction="rtl">{popup}</ThemeProvider>);
    expect((await screen.findByText('popup')).closest('[dir]')).toHaveAttribute('dir', 'rtl');
  },
);

it.each(Object.entries(POPUPS))('opens a %s inside the frame, right-to-left', async (_, popup) => {
  const body = createFrameBody();
  render(
    <ThemeProvider direction="rtl" container={body}>
      {createPortal(popup, body)}
    </ThemeProvider>,
  );
  expect((await within(body).findByText('popup')).closest('[dir]')?.getAttribute('dir')).toBe(
    'rtl',
  );
  expect(screen.queryByText('popup')).toBeNull();
});

it("sends a frame's styles to its own head, from nested providers too", () => {
  const body = createFrameBody();
  render(
    <ThemeProvider container={body}>
      {createPortal(<Box sx={{ marginLeft: '31px' }} />, body)}
      <ThemeProvider direction="rtl">
        {createPortal(<Box sx={{ marginLeft: '37px' }} />, body)}
      </ThemeProvider>
    </ThemeProvider>,
  );
  expect(body.ownerDocument.head.textContent).toMatch(/margin-left:31px.*margin-right:37px/s);
  expect(document.head.textContent).not.toMatch(/:3[17]px/);
});
