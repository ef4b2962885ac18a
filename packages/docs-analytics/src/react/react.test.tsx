import { act, fireEvent, render, screen } from '@testing-library/react';
import { createAnalytics } from '@vitrine/docs-analytics';
import { AnalyticsProvider, PageView, useConsent } from '@vitrine/docs-analytics/react';
import * as React from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { answerInOtherTab, recorder } from '../testing/setup.js';

beforeEach(() => localStorage.clear());

function Prompt() {
  const { shouldPrompt, setAnswer } = useConsent();
  return shouldPrompt && <button onClick={() => setAnswer('granted')}>Allow</button>;
}

function setup(needsConsent: boolean) {
  const record = recorder(needsConsent);
  const analytics = createAnalytics({ destinations: [record.destination], webVitalsSampleRate: 0 });
  const app = (title = 'A', userLanguage = 'en') => (
    <React.StrictMode>
      <AnalyticsProvider analytics={analytics} userProperties={{ userLanguage }}>
        <PageView title={title} url={`/${title}/`} params={{ productId: 'grid' }} />
        <Prompt />
        <a data-ga-event-category="link">Link</a>
      </AnalyticsProvider>
    </React.StrictMode>
  );
  return { ...record, app };
}

describe('the React layer', () => {
  it('sends each thing once in Strict Mode, user properties first', () => {
    const { app, calls } = setup(false);
    const { rerender } = render(app());
    rerender(app());
    fireEvent.click(screen.getByText('Link'));
    rerender(app('B', 'zh'));
    rerender(app('A', 'zh'));
    expect(calls).toEqual(['start', 'user', 'user', 'A', 'link', 'user', 'B', 'A']);
    expect(screen.queryByRole('button')).toBeNull();
  });

  it('prompts until the reader answers', () => {
    const { app, calls } = setup(true);
    render(app());
    fireEvent.click(screen.getByRole('button'));
    expect(screen.queryByRole('button')).toBeNull();
    expect(calls).toEqual(['start', 'user', 'A']);
  });

  it('stops prompting when another tab answers', () => {
    render(setup(true).app());
    expect(screen.getByRole('button')).toBeVisible();
    act(() => answerInOtherTab('denied'));
    expect(screen.queryByRole('button')).toBeNull();
  });

  it('does not prompt in the server’s HTML, or when the browser has refused', () => {
    expect(renderToString(setup(true).app())).not.toContain('Allow');
    vi.stubGlobal('navigator', { userAgent: '', globalPrivacyControl: true });
    render(setup(true).app());
    expect(screen.queryByRole('button')).toBeNull();
  });

  it('names the provider when it is missing', () => {
    expect(() => renderToString(<Prompt />)).toThrow('<AnalyticsProvider>');
  });
});
