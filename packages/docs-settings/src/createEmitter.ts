export interface Emitter<Detail> {
  subscribe(listener: (detail?: Detail) => void): () => void;
  emit(detail?: Detail): void;
  isActive(): boolean;
}

/** Calls `start` for the first subscriber, and all that it returned once the last has left. */
export function createEmitter<Detail = never>(start: () => (() => void)[]): Emitter<Detail> {
  const subscriptions = new Set<{ listener: (detail?: Detail) => void }>();
  let stops: (() => void)[] = [];
  return {
    subscribe(listener) {
      const subscription = { listener };
      if (subscriptions.add(subscription).size === 1) stops = start();
      return () => {
        if (subscriptions.delete(subscription) && subscriptions.size === 0) {
          stops.forEach((stop) => stop());
        }
      };
    },
    emit: (detail) => subscriptions.forEach(({ listener }) => listener(detail)),
    isActive: () => subscriptions.size > 0,
  };
}
