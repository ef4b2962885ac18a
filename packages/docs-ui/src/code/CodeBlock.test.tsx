import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createCode, createDemo } from '../testing/models.js';
import { renderPage } from '../testing/render-page.js';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('copying', () => {
  it.each([
    ['a code block', 2000, createCode('run();'), 'Copy code'],
    ['a demo', 1200, createDemo(), 'Copy source'],
  ])('%s says "Copied" for %i ms', async (_, duration, block, name) => {
    renderPage({ page: { body: [block] } });
    const written = new Promise((resolve) =>
      vi.spyOn(navigator.clipboard, 'writeText').mockImplementation(async (text) => resolve(text)),
    );
    const button = screen.getByRole('button', { name });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await act(async () => {
      fireEvent.click(button);
      await written;
    });

    act(() => vi.advanceTimersByTime(duration - 1));
    expect(button.textContent).toBe('Copied');
    act(() => vi.advanceTimersByTime(1));
    expect(button.textContent).toBe('Copy');
  });

  it('says nothing when the browser refuses', async () => {
    const { user } = renderPage({ page: { body: [createCode('run();')] } });
    const write = vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Denied'));
    const button = screen.getByRole('button', { name: 'Copy code' });
    await user.click(button);

    expect(write).toHaveBeenCalledWith('run();');
    expect(button.textContent).toBe('Copy');
  });
});

it('moves between tabs with the arrow keys, and takes groups with the same key along', async () => {
  const tabs = ['npm', 'pnpm'].map((label) => ({ label, code: createCode(`${label} add kit`) }));
  const group = { type: 'code-tabs', storageKey: 'manager', tabs };
  const { user } = renderPage({ page: { body: [group, group] } });
  await user.click(screen.getAllByRole('tab', { name: 'npm' })[0]);
  await user.keyboard('{ArrowRight}');

  expect(screen.getAllByRole('tabpanel').map((panel) => panel.textContent)).toEqual([
    'pnpm add kit',
    'pnpm add kit',
  ]);
});
