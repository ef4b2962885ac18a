import type { Meta, StoryObj } from '@storybook/react-vite';
import { createAnalytics, type Consent } from '@vitrine/docs-analytics';
import * as React from 'react';
import { ConsentChoice } from '../app-bar/ConsentChoice.js';
import { OverlayTheme } from '../overlays/OverlayTheme.js';
import { read, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { AnalyticsContext } from './analytics-context.js';
import { ConsentPrompt } from './ConsentPrompt.js';

/** The settings row, and the prompt while there is no answer. */
function ConsentControls(consent: Consent): React.JSX.Element {
  const { analytics, load } = React.useMemo(() => {
    const analytics = { ...createAnalytics({ destinations: [] }), getConsent: () => consent };
    return { analytics, load: async () => ({ analytics, prompt: null, start: analytics.start }) };
  }, [consent]);
  return (
    <AnalyticsContext value={load}>
      <OverlayTheme>
        <div className="vt-drawer">
          <ConsentChoice />
        </div>
      </OverlayTheme>
      <ConsentPrompt analytics={analytics} />
    </AnalyticsContext>
  );
}

const meta: Meta<Consent> = {
  title: 'Page/Consent',
  component: ConsentControls,
  decorators: [withDocs],
  play: steps(read('consent.setting')),
  args: { required: true, answer: null, refusedByBrowser: false },
};
export default meta;

type Story = StoryObj<Consent>;

export const Unanswered: Story = {};
export const Allowed: Story = { args: { answer: 'granted' } };
export const Declined: Story = { args: { answer: 'denied' } };
export const RefusedByBrowser: Story = { args: { answer: 'denied', refusedByBrowser: true } };
export const ChineseDark: Story = { globals: { language: 'zh', mode: 'dark' } };
export const RightToLeft: Story = { globals: { direction: 'rtl' } };
