import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import Drawer from '@mui/material/Drawer';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { ThemeProvider, useThemeState } from '@vitrine/docs-theme';
import * as React from 'react';

type Popup = 'menu' | 'dialog' | 'drawer';

function Sampler({ initial }: { initial?: Popup }) {
  const [{ paletteMode, direction }, dispatch] = useThemeState();
  const [popup, setPopup] = React.useState(initial);
  const [anchor, setAnchor] = React.useState<HTMLElement | null>(null);
  const close = () => setPopup(undefined);
  return (
    <Stack
      dir={direction}
      sx={{ gap: 3, p: 3, minHeight: 360, alignItems: 'start', bgcolor: 'background.default' }}
    >
      <ToggleButtonGroup
        exclusive
        aria-label="Color mode"
        value={paletteMode}
        onChange={(_, next) => dispatch({ type: 'change', paletteMode: next ?? undefined })}
      >
        <ToggleButton value="light">Light</ToggleButton>
        <ToggleButton value="dark">Dark</ToggleButton>
      </ToggleButtonGroup>
      <TextField label="Comment" helperText="Optional" />
      <Stack direction="row" sx={{ gap: 1 }}>
        <Button ref={setAnchor} variant="contained" onClick={() => setPopup('menu')}>
          Menu
        </Button>
        <Button variant="outlined" onClick={() => setPopup('dialog')}>
          Dialog
        </Button>
        <Button onClick={() => setPopup('drawer')}>Drawer</Button>
      </Stack>
      <Menu open={popup === 'menu' && anchor !== null} anchorEl={anchor} onClose={close}>
        <MenuItem selected onClick={close}>
          Version 2
        </MenuItem>
        <MenuItem onClick={close}>Version 1</MenuItem>
      </Menu>
      <Dialog open={popup === 'dialog'} onClose={close}>
        <DialogTitle>Reset the demo?</DialogTitle>
        <DialogContent>Your edits will be lost.</DialogContent>
        <DialogActions>
          <Button onClick={close}>Reset</Button>
        </DialogActions>
      </Dialog>
      <Drawer anchor="right" open={popup === 'drawer'} onClose={close}>
        <Button sx={{ m: 3 }} onClick={close}>
          Close settings
        </Button>
      </Drawer>
    </Stack>
  );
}

export default {
  title: 'Theme/ThemeProvider',
  component: ThemeProvider,
  args: { children: <Sampler /> },
  render: (args, { globals }) => (
    <ThemeProvider
      paletteMode={globals.mode}
      direction={globals.direction}
      dense={globals.density === 'dense'}
      {...args}
    />
  ),
  argTypes: { children: { control: false } },
} satisfies Meta<typeof ThemeProvider>;

type Story = StoryObj<typeof ThemeProvider>;

export const Light: Story = {};
export const Dark: Story = { globals: { mode: 'dark' } };
export const Dense: Story = { globals: { density: 'dense' } };
export const CustomPrimary: Story = { args: { primary: { light: '#6d28d9', dark: '#c4b5fd' } } };
/** What demos render in. */
export const Base: Story = { args: { variant: 'base' } };
export const MenuOpen: Story = { args: { children: <Sampler initial="menu" /> } };
export const DialogOpen: Story = {
  globals: { mode: 'dark' },
  args: { children: <Sampler initial="dialog" /> },
};
/** The drawer is mirrored although the page around it is left-to-right. */
export const RightToLeft: Story = {
  args: { direction: 'rtl', children: <Sampler initial="drawer" /> },
};
