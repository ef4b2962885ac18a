/** What the build writes into the worker's script. */
export interface WorkerSettings {
  /** The build id. */
  deploy: string;
  /** Starts the name of each cache. The copies of a worker in every language share it. */
  cachePrefix: string;
  /** Percent-encoded, with a final slash. */
  root: string;
  maxPages: number;
  maxDeploys: number;
  maxFileBytes: number;
  /** The scripts of this deploy's menus and dialogs, from `root`. A page loads them only when asked. */
  menuScripts: string[];
  /** The default language's first. */
  offlinePages: [OfflinePage, ...OfflinePage[]];
}

/** One language's answer for a page that is not kept, as the HTML around the list of those that are. */
export interface OfflinePage {
  /** What the addresses of its language start with. */
  root: string;
  /** What follows a page's own name in its `<title>`. */
  titleSuffix: string;
  beforeList: string;
  afterList: string;
}

export interface KeptPage {
  /** Percent-encoded. */
  path: string;
  title: string;
}

/** What a document has shown and loaded, as absolute URLs. */
export interface Visit {
  deploy: string;
  page?: string;
  files: string[];
}

export type WorkerMessage =
  | { type: 'skip-waiting' }
  /** Answered on the message's port. */
  | { type: 'get-deploy' }
  | ({ type: 'keep' } & Visit);

export interface OfflineStore {
  /** `false` when the server has moved on to another deploy than the visit's. */
  keep(visit: Visit): Promise<boolean>;
  find(url: string): Promise<Response | undefined>;
  listPages(): Promise<KeptPage[]>;
  clear(): Promise<void>;
}

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  activate: ExtendableEvent;
  fetch: ExtendableEvent & { request: Request; respondWith(response: Promise<Response>): void };
  message: ExtendableEvent & MessageEvent<WorkerMessage | null>;
}

/** The part of a worker's global scope that we use: TypeScript's own cannot be loaded beside the DOM. */
export interface WorkerScope {
  location: { href: string; origin: string };
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
}
