import { fireEvent, screen } from '@testing-library/react';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { BACKERS, draw, script, startVisit, state, wait } from '../testing/visit.js';

const source = script;
const counted = { source, options: { displaySampleRate: 1 } };

describe('a script source', () => {
  it('shows a house ad at the seventh try, 3000 ms in', async () => {
    await (await startVisit()).open('/a', { source });
    await wait(2999);
    expect(state()).toBe('loading');
    await wait(1);
    expect(screen.getByRole('link', { name: /Support/ })).toBeVisible();
  });

  it.each([
    [0.199, 'appeal'],
    [0.2, 'house'],
  ])('when blocked, a draw of %s gives the %s', async (random, expected) => {
    await (await startVisit(random)).open('/a', { source, appeal: '<b>Please</b>' });
    await wait(3000);
    expect(state()).toBe(expected);
    expect(screen.queryByText('<b>Please</b>') !== null).toBe(expected === 'appeal');
  });

  it.each([
    [14_499, 'script'],
    [14_500, 'house'],
  ])('an ad that comes after %i ms leaves the %s ad alone on the page', async (ms, expected) => {
    await (await startVisit()).open('/a', { source });
    await wait(ms);
    await draw();
    expect(state()).toBe(expected);
    expect(document.querySelectorAll('#carbonads, .vt-ad-card')).toHaveLength(1);
  });

  it('swaps a placeholder for a house ad, never for the appeal', async () => {
    await (await startVisit(0)).open('/a', { source });
    await draw(`${BACKERS}/?utm_source=docs`);
    await wait(20_000);
    expect(state()).toBe('house');
    expect(screen.queryByText('Network offer')).toBeNull();
  });

  it('keeps an ad whose link only begins like the backers page', async () => {
    await (await startVisit()).open('/a', { source });
    await draw(`${BACKERS}-club`);
    expect(state()).toBe('script');
  });

  it('counts the display of the ad, not of the fallback that it replaced', async () => {
    const { open, events } = await startVisit(0.05);
    await open('/a', { source: { ...source, name: 'carbon' } });
    await wait(5200);
    await draw();
    await wait(2499);
    expect(events).toEqual([]);
    await wait(1);
    fireEvent.click(screen.getByText('Network offer'));
    // This visit drew the inline layout, which a network's markup does not take.
    expect(events).toEqual([
      { action: 'display', label: 'carbon-body-top-image', sampleRate: 0.1 },
      { action: 'click', label: 'carbon-body-top-image', sampleRate: 1 },
    ]);
  });

  it('loads once, and refreshes on navigation only', async () => {
    const network = { refresh: vi.fn() };
    vi.stubGlobal('_carbonads', network);
    const { open, show } = await startVisit();
    await open('/a', { source });
    const tag = document.querySelector('.vt-ad script#_carbonads_js[src="/network.js"]');
    expect(tag).not.toBeNull();
    await draw();
    await open('/a', { source: { ...source } });
    await show(null);
    await open('/a#heading', { source });
    expect(network.refresh).not.toHaveBeenCalled();
    expect(state()).toBe('script');

    await open('/b', { source });
    expect(network.refresh.mock.contexts).toEqual([network]);
    expect(state()).toBe('loading');
    expect(document.scripts).toHaveLength(1);
    expect(document.scripts[0]).toBe(tag);
  });

  it('does not ask again while an answer is on its way, but does once it is lost', async () => {
    const refresh = vi.fn();
    vi.stubGlobal('_carbonads', { refresh });
    const { open, show } = await startVisit();
    await open('/a', { source });
    await open('/b', { source });
    expect(refresh).not.toHaveBeenCalled();
    await show(null);
    await open('/c', { source });
    expect(refresh).toHaveBeenCalledOnce();
  });

  it('refreshes when `page` changes, and falls back when that throws', async () => {
    vi.stubGlobal('_carbonads', { refresh: () => JSON.parse('') });
    const { open } = await startVisit();
    await open('/a', { source, page: 'one' });
    await draw();
    await open('/a', { source, page: 'two' });
    await wait(3000);
    expect(state()).toBe('house');
  });

  it('fits another network, with other timings', async () => {
    const attributes = { 'data-ea-publisher': 'acme' };
    const { open } = await startVisit();
    await open('/a', {
      source: { type: 'script', src: '/ea.js', selector: '.ea-placement', attributes },
      options: { pollInterval: 100, blockedAfterTries: 2 },
    });
    await wait(200);
    expect(state()).toBe('house');
    const holder = document.querySelector('[data-ea-publisher="acme"]');
    holder?.insertAdjacentHTML('beforeend', '<div class="ea-placement"></div>');
    await wait(0);
    expect(state()).toBe('script');
  });

  it('keeps to one ad, one script and one display a page, in any order of events', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const step = fc.oneof(
      fc.constantFrom('ad', 'placeholder', 'navigate', 'unmount', 'break'),
      fc.constantFrom(1, 499, 2500, 3000, 14_500),
    );
    const broken = () => {
      throw new Error('broken');
    };
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 12, size: 'max' }), async (steps) => {
        const refresh = vi.fn();
        vi.stubGlobal('_carbonads', { refresh });
        const { open, show, events } = await startVisit();
        const tags = new Set<Element>();
        let page = 0;
        let mounted = true;
        await open('/0', counted);
        for (const next of steps) {
          if (next === 'navigate' || next === 'unmount') {
            events.length = 0;
            mounted = next === 'navigate';
            await (mounted ? open(`/${(page += 1)}`, counted) : show(null));
          } else if (next === 'break') {
            if (mounted) await open(`/${page}`, { ...counted, renderAd: broken });
          } else if (typeof next === 'number') await wait(next);
          else await draw(next === 'ad' ? undefined : BACKERS);

          for (const tag of document.scripts) tags.add(tag);
          const count = (action: string) => events.filter((e) => e.action === action).length;
          const ads = document.querySelectorAll('#carbonads, .vt-ad-card');
          expect(ads).toHaveLength(state() === 'script' || state() === 'house' ? 1 : 0);
          expect(document.querySelector(`a[href="${BACKERS}"]`)).toBeNull();
          expect(tags.size).toBeLessThanOrEqual(1);
          expect(refresh.mock.calls.length).toBeLessThanOrEqual(page);
          expect(count('display')).toBeLessThanOrEqual(mounted ? 1 : 0);
          expect(count('crash')).toBe(state() === 'crashed' ? 1 : 0);
        }
        await show(null);
        await wait(1);
        expect(vi.getTimerCount()).toBe(0);
      }),
      { seed: 3, numRuns: 150 },
    );
  });
});
