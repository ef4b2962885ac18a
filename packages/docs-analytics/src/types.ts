/** An event's parameters, or user properties. */
export type AnalyticsParams = Record<string, string | number | boolean>;

/** Parameters as a caller writes them: those without a value are left out. */
export type LooseParams = Record<string, string | number | boolean | null | undefined>;

/** What a destination receives. */
export interface AnalyticsEvent {
  name: string;
  params: AnalyticsParams;
  /** On a sampled event, the share that is kept: it stands for `1 / sampleRate` events. */
  sampleRate?: number;
}

/** Somewhere to send events. If a method throws or rejects, the other destinations still run. */
export interface AnalyticsDestination {
  /**
   * Whether nothing is called until the reader agrees to tracking.
   * @default true
   */
  needsConsent?: boolean;
  /**
   * Called in the browser before anything is sent, and again if consent returns after `stop`.
   * If it throws, the destination receives nothing.
   */
  start?(): void;
  /** Called when the reader withdraws consent. */
  stop?(): void;
  /** Receives all the user properties, before the first event and whenever one changes. */
  setUserProperties?(properties: AnalyticsParams): void;
  /** Receives each event. */
  send(event: AnalyticsEvent): void;
}

/** A page that the reader has reached. */
export interface Page {
  /** Passed in, because `document.title` can lag behind a client-side navigation. */
  title: string;
  /**
   * The canonical URL. A relative one is resolved, and a hash is dropped.
   * @default location.pathname
   */
  url?: string;
  /** More parameters, such as `productId` and `productCategoryId`. */
  params?: LooseParams;
}
