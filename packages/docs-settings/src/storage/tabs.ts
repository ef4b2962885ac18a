import { attempt } from '../attempt.js';
import { listen } from '../listen.js';

/** A write, and whether it reached lasting storage. */
export interface Change {
  key: string;
  value: string;
  saved: boolean;
}

export interface Tabs {
  tell(change: Change): void;
  /** Hears other tabs until the returned function is called. */
  hear(onChange: (change: Change) => void): () => void;
}

const openChannel = () => attempt(() => new BroadcastChannel('vitrine-settings'));

/** Carries changes between tabs: cookies and blocked storage fire no `storage` event. */
export function createTabs(): Tabs {
  let channel: BroadcastChannel | undefined;
  const close = () => {
    channel?.close();
    channel = undefined;
  };
  return {
    tell(change) {
      const sender = channel ?? openChannel();
      sender?.postMessage(change);
      if (!channel) sender?.close();
    },
    hear(onChange) {
      const open = () => {
        channel ??= openChannel();
        if (!channel) return;
        channel.onmessage = ({ data }: MessageEvent<Partial<Change> | null>) => {
          const { key, value, saved } = data ?? {};
          if (typeof key === 'string' && typeof value === 'string') {
            onChange({ key, value, saved: saved === true });
          }
        };
      };
      open();
      // A message to an open channel would evict the page from the back/forward cache.
      const stops = [listen(window, 'pagehide', close), listen(window, 'pageshow', open), close];
      return () => stops.forEach((stop) => stop());
    },
  };
}
