import type { AdEvent } from '../types.js';
import { nextAdState } from './machine.js';
import { INITIAL_STATE, type AdInput, type AdRules, type AdState, type Sighting } from './state.js';

export interface Clock {
  now(): number;
  /** Returns a function that cancels the call. */
  after(delay: number, callback: () => void): () => void;
}

export interface EngineHost {
  clock: Clock;
  look(): Sighting;
  onState(state: AdState): void;
  onEvent(event: AdEvent): void;
}

export interface Engine {
  send(input: AdInput): void;
  stop(): void;
}

/** Feeds the machine its inputs, and wakes it at the times that it asks for. */
export function createEngine(rules: AdRules, host: EngineHost): Engine {
  const { clock } = host;
  let state = INITIAL_STATE;
  let stopped = false;
  let cancel: (() => void) | undefined;

  function send(input: AdInput): void {
    if (stopped) return;
    const [next, event] = nextAdState(state, input, clock.now(), rules);
    state = next;
    cancel?.();
    const { lookAt = Infinity, displayAt = Infinity } = state;
    if (input.type === 'start' && lookAt < Infinity) return wake();
    const wakeAt = Math.min(lookAt, displayAt);
    if (wakeAt < Infinity) cancel = clock.after(wakeAt - clock.now(), wake);
    host.onState(state);
    if (event) host.onEvent(event);
  }

  function wake(): void {
    // Looking comes first, so that a fallback is not counted in the instant that it is replaced.
    if ((state.lookAt ?? Infinity) <= clock.now()) send({ type: 'look', found: host.look() });
    send({ type: 'tick' });
  }

  return {
    send,
    stop() {
      stopped = true;
      cancel?.();
    },
  };
}
