import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { usePage } from '../context/page-context.js';
import { createHome, siteLinks } from '../testing/home.js';
import { createDemo } from '../testing/models.js';
import { press, see, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { DocsPage } from './DocsPage.js';

function CurrentPage(): React.JSX.Element {
  return <DocsPage page={usePage().page} />;
}

const meta: Meta = {
  title: 'Shell/Home page',
  component: CurrentPage,
  decorators: [withDocs],
  parameters: { layout: 'fullscreen' },
};
export default meta;

export const WithDemo: StoryObj = {
  parameters: { site: siteLinks, page: createHome(createDemo()) },
  play: steps(see('.vt-hero [data-state="live"]')),
};

export const DarkAndRightToLeft: StoryObj = {
  ...WithDemo,
  globals: { mode: 'dark', direction: 'rtl' },
};

/** The hero is centred, and with no links the app bar keeps the navigation's button. */
export const TextAlone: StoryObj = { parameters: { page: createHome() } };

export const PhoneNavigation: StoryObj = {
  parameters: { site: siteLinks, page: createHome() },
  globals: { viewport: { value: 'phone' } },
  play: steps(press('shell.openNavigation'), see(':popover-open .vt-links')),
};

/** The same links around an ordinary page, whose section is marked. */
export const AnnouncementClosed: StoryObj = {
  parameters: { site: siteLinks, page: { section: 0 } },
  play: steps(press('shell.closeAnnouncement'), see('.vt-skip + .vt-app-bar')),
};
