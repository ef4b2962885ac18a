import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createEngine } from './createEngine.js';
import { withDefaults } from './options.js';
import type { AdView } from './state.js';

interface Story {
  found: 'ad' | 'placeholder';
  /** Each in milliseconds after the start; Infinity is never. */
  arrives: number;
  crashes: number;
  unmounts: number;
  random: number;
}

/** Plays a story on a clock of our own, for a network that is only ever seen by looking. */
function play({ found, arrives, crashes, unmounts, random }: Story) {
  let now = 0;
  const timers = new Set<{ at: number; callback(): void }>();
  const after = (delay: number, callback: () => void) => {
    const timer = { at: now + delay, callback };
    if (delay < Infinity) timers.add(timer);
    return () => void timers.delete(timer);
  };
  const looks: number[] = [];
  const views: [number, AdView['kind']][] = [];
  const events: [number, string][] = [];
  const engine = createEngine(
    {
      ...withDefaults(),
      source: { type: 'script', src: '/network.js' },
      layout: 'image',
      hasHouseAds: true,
      random: () => random,
    },
    {
      clock: { now: () => now, after },
      look: () => (looks.push(now), now >= arrives ? found : undefined),
      onState({ view: { kind } }) {
        if (kind !== 'loading' && kind !== views.at(-1)?.[1]) views.push([now, kind]);
      },
      onEvent: ({ action, label }) => events.push([now, `${action} ${label.split('-')[0]}`]),
    },
  );
  after(unmounts, engine.stop);
  after(crashes, () => engine.send({ type: 'crash' }));
  engine.send({ type: 'start' });
  for (let next; (next = [...timers].sort((a, b) => a.at - b.at)[0]);) {
    timers.delete(next);
    now = next.at;
    next.callback();
  }
  return { looks, views, events };
}

/** The same story worked out by arithmetic. */
function expected({ found, arrives, crashes, unmounts, random }: Story) {
  const end = Math.min(crashes, unmounts);
  const seen = arrives <= 14_500 ? Math.ceil(arrives / 500) * 500 : Infinity;
  const planned: [number, string][] = [];
  if (seen > 3000) planned.push([3000, random < 0.2 ? 'appeal' : 'house']);
  const final = found === 'ad' ? 'script' : 'house';
  if (final !== planned[0]?.[1]) planned.push([seen, final]);
  const views = planned.filter(([at]) => at < end);

  const events = views
    .filter(([at], index) => random < 0.1 && at + 2500 < (views[index + 1]?.[0] ?? end))
    .slice(0, 1)
    .map(([at, kind]) => [at + 2500, `display ${kind}`]);
  if (crashes < unmounts) {
    events.push([crashes, `crash ${views.at(-1)?.[1] ?? 'script'}`]);
    views.push([crashes, 'crashed']);
  }
  const tries = Array.from({ length: 30 }, (_, index) => index * 500);
  return { looks: tries.filter((at) => at <= seen && at < end), views, events };
}

describe('the engine', () => {
  it('looks 30 times, 500 ms apart, the first at once', () => {
    const never = { arrives: Infinity, crashes: Infinity, unmounts: Infinity };
    const { looks } = play({ ...never, found: 'ad', random: 0 });
    expect([looks.length, looks[0], looks[1], looks.at(-1)]).toEqual([30, 0, 500, 14_500]);
  });

  it('is right for every order of late, blocked, placeholder, crashed and unmounted', () => {
    const moment = (offset: number) =>
      fc.option(
        fc.integer({ min: 0, max: 72 }).map((step) => step * 250 + offset),
        { nil: Infinity, freq: 3 },
      );
    const story = fc.record<Story>({
      found: fc.constantFrom('ad', 'placeholder'),
      arrives: moment(0),
      crashes: moment(1),
      unmounts: moment(2),
      random: fc.constantFrom(0, 0.099, 0.1, 0.199, 0.2, 0.9),
    });
    fc.assert(
      fc.property(story, (given) => void expect(play(given)).toEqual(expected(given))),
      { seed: 3, numRuns: 3000 },
    );
  });
});
