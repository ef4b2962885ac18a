import type { AnalyticsDestination, AnalyticsEvent, AnalyticsParams } from '../types.js';

/** What a destination should know, whenever it starts. Compared by identity. */
export interface Standing {
  granted: boolean;
  user: AnalyticsParams;
  pageView: AnalyticsEvent | undefined;
}

export const needsConsent = (destination: AnalyticsDestination): boolean =>
  destination.needsConsent !== false;

/**
 * Guards one destination. Each call starts or stops it as consent demands, tells it what it has
 * not heard yet, and passes on the event.
 */
export function createOutlet(
  destination: AnalyticsDestination,
): (standing: Standing, event?: AnalyticsEvent) => void {
  let open = false;
  let started = false;
  let warned = false;
  let knownUser: AnalyticsParams | undefined;
  let knownPageView: AnalyticsEvent | undefined;

  function warn(error: unknown): void {
    if (!warned) console.warn('An analytics destination failed:', error);
    warned = true;
  }

  function attempt(call: () => unknown): boolean {
    try {
      Promise.resolve(call()).catch(warn);
      return true;
    } catch (error) {
      warn(error);
      return false;
    }
  }

  // A copy, so that one destination cannot change what the next receives.
  const send = (event: AnalyticsEvent) =>
    attempt(() => destination.send({ ...event, params: { ...event.params } }));

  return ({ granted, user, pageView }, event) => {
    const allowed = granted || !needsConsent(destination);
    if (allowed !== open) {
      open = allowed;
      if (!open && started) attempt(() => destination.stop?.());
      started = open && attempt(() => destination.start?.());
    }
    if (!started) return;
    if (user !== knownUser) {
      knownUser = user;
      attempt(() => destination.setUserProperties?.({ ...user }));
    }
    if (pageView && pageView !== knownPageView) send((knownPageView = pageView));
    if (event) send(event);
  };
}
