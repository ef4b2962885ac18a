import { createEngine, type Clock, type Engine } from '../engine/createEngine.js';
import type { AdRules, AdView } from '../engine/state.js';
import { fetchFeedAd } from '../sources/feed.js';
import { connectScript, type ScriptConnection } from '../sources/script.js';
import type { AdEvent } from '../types.js';

const clock: Clock = {
  now: () => performance.now(),
  after(delay, callback) {
    const timer = setTimeout(callback, Math.ceil(delay));
    return () => clearTimeout(timer);
  },
};

interface Slot {
  /** Where a network's script may draw. */
  container: HTMLElement;
  page: string;
  onView(view: AdView): void;
  onEvent(event: AdEvent): void;
}

/** Connects an engine to the browser: its clock, and the source that the rules name. */
export function runAd(rules: AdRules, { container, page, onView, onEvent }: Slot): Engine {
  const { source } = rules;
  const requests = new AbortController();
  let script: ScriptConnection | undefined;
  let shown: AdView | undefined;

  function disconnect(): void {
    requests.abort();
    script?.close();
    script = undefined;
  }

  const { send, stop } = createEngine(rules, {
    clock,
    look: () => script?.look(),
    onEvent,
    onState({ view, lookAt }) {
      const hasGivenUp = script && lookAt === undefined && view.kind !== 'script';
      if (hasGivenUp || view.kind === 'crashed') disconnect();
      if (view !== shown) onView((shown = view));
    },
  });

  try {
    if (source.type === 'script') {
      // Waiting for the next try would leave a late ad on top of the fallback until then.
      const onDraw = () => send({ type: 'drawn', found: script?.look() });
      script = connectScript(source, container, page, onDraw);
    } else if (source.type === 'feed') {
      void fetchFeedAd(source, rules.maxFeedRequests, requests.signal).then((ad) =>
        send({ type: 'feed', ad }),
      );
    } else if (source.type !== 'house') {
      throw new Error('Its type has to be "script", "feed" or "house".');
    }
    send({ type: 'start' });
  } catch (error) {
    console.error('AdSlot cannot use this `source`:', source, error);
    send({ type: 'crash' });
  }

  return {
    send,
    stop() {
      stop();
      disconnect();
    },
  };
}
