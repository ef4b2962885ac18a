import type { AdEvent } from '../types.js';
import { labelOf } from './label.js';
import type { AdInput, AdRules, AdState, AdView } from './state.js';

/** Every decision of a slot: the next state, and the event to report, if there is one. */
export function nextAdState(
  state: AdState,
  input: AdInput,
  now: number,
  rules: AdRules,
): [state: AdState, event?: AdEvent] {
  const { kind } = state.view;
  if (kind === 'crashed') return [state];

  const report = (action: AdEvent['action'], sampleRate = 1): AdEvent => ({
    action,
    label: labelOf(state.view, rules),
    sampleRate,
  });
  const house = (): AdView =>
    rules.hasHouseAds ? { kind: 'house', pick: rules.random() } : { kind: 'blank' };
  // A new view restarts the wait, so one that is replaced in time is never counted.
  const show = (view: AdView, from = state): AdState => ({
    ...from,
    view,
    displayAt: state.displayed || view.kind === 'blank' ? undefined : now + rules.displayDelay,
  });

  switch (input.type) {
    case 'start':
      if (rules.source.type === 'house') return [show(house())];
      return [rules.source.type === 'script' ? { ...state, lookAt: now } : state];

    case 'feed':
      return [show(input.ad ? { kind: 'feed', ad: input.ad } : { kind: 'blank' })];

    case 'look':
    case 'drawn': {
      if (state.lookAt === undefined) return [state];
      if (input.found) {
        const found = { ...state, lookAt: undefined };
        if (input.found === 'ad') return [show({ kind: 'script' }, found)];
        // A house ad that the reader may be reading is not swapped for another.
        return [kind === 'house' ? found : show(house(), found)];
      }
      if (input.type === 'drawn') return [state];

      const tries = state.tries + 1;
      const isLast = tries >= rules.maxTries;
      const next = { ...state, tries, lookAt: isLast ? undefined : now + rules.pollInterval };
      if (kind !== 'loading' || (tries <= rules.blockedAfterTries && !isLast)) return [next];
      return [show(rules.random() < rules.appealShare ? { kind: 'appeal' } : house(), next)];
    }

    case 'tick': {
      if (now < (state.displayAt ?? Infinity)) return [state];
      const next = { ...state, displayAt: undefined, displayed: true };
      const rate = rules.displaySampleRate;
      return rules.random() < rate ? [next, report('display', Math.min(rate, 1))] : [next];
    }

    case 'click':
      return kind === 'loading' || kind === 'blank' ? [state] : [state, report('click')];

    case 'crash':
      return [{ view: { kind: 'crashed' }, tries: state.tries }, report('crash')];
  }
}
