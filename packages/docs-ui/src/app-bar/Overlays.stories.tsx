import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import type { OverlayProps } from '../overlays/OverlayButton.js';
import { see, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { LanguageMenu } from './LanguageMenu.js';
import { ProductMenu } from './ProductMenu.js';
import { SettingsDrawer } from './SettingsDrawer.js';

function Opened({ Overlay }: { Overlay: React.ComponentType<OverlayProps> }) {
  const [anchor, setAnchor] = React.useState<HTMLElement | null>(null);
  const [open, setOpen] = React.useState(true);
  return (
    <>
      <button
        ref={setAnchor}
        type="button"
        className="vt-button"
        data-outlined
        onClick={() => setOpen(true)}
      >
        Open
      </button>
      {anchor && <Overlay open={open} anchor={anchor} onClose={() => setOpen(false)} />}
    </>
  );
}

const meta: Meta = {
  title: 'Shell/Overlays',
  decorators: [withDocs],
  play: steps(see('[role="menu"], [role="dialog"]')),
};
export default meta;

export const Products: StoryObj = { render: () => <Opened Overlay={ProductMenu} /> };

export const Languages: StoryObj = { render: () => <Opened Overlay={LanguageMenu} /> };

export const Settings: StoryObj = { render: () => <Opened Overlay={SettingsDrawer} /> };

export const SettingsDense: StoryObj = { ...Settings, globals: { density: 'dense' } };

export const SettingsDarkRightToLeft: StoryObj = {
  ...Settings,
  globals: { mode: 'dark', direction: 'rtl', language: 'zh' },
};
