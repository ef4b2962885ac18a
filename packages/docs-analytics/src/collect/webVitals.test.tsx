import { createAnalytics } from '@vitrine/docs-analytics';
import { expect, it, vi } from 'vitest';
import { recorder } from '../testing/setup.js';

it('loads web-vitals only for a draw above 0.9999, and registers each metric once', async () => {
  const names = ['CLS', 'FCP', 'INP', 'LCP', 'TTFB'];
  const library = vi.fn(() =>
    Object.fromEntries(
      names.map((name) => [
        `on${name}`,
        (report: (metric: object) => void) => report({ name, value: 30, delta: 10, id: 'v6-1' }),
      ]),
    ),
  );
  vi.doMock('web-vitals', library);

  async function visit(random: number) {
    const dice = vi.spyOn(Math, 'random').mockReturnValue(random);
    const { destination, events } = recorder(false);
    const analytics = createAnalytics({ destinations: [destination] });
    analytics.start()();
    dice.mockReturnValue(0.99999);
    analytics.start()();
    await vi.dynamicImportSettled();
    return events;
  }

  expect(await visit(0.9999)).toEqual([]);
  expect(library).not.toHaveBeenCalled();
  const params = { value: 10, metric_value: 30, metric_delta: 10, metric_id: 'v6-1' };
  expect(await visit(0.99991)).toEqual(names.map((name) => ({ name, params, sampleRate: 0.0001 })));
});
