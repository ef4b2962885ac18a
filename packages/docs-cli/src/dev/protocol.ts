import type { ApiProgress, CompiledSite } from '@vitrine/docs-content';

/** What the server asks of the compiler's thread. Paths are decoded, and have no base path. */
export interface Question {
  id: number;
  path: string;
}

/** Whether the server has a request to answer. Until it has none, the compiler takes no core from Next. */
export interface Activity {
  isBusy: boolean;
}

/** A site whose assets stay in the compiler's thread. */
export type SentSite = CompiledSite & { assets: [] };

export type Message =
  /** Comes before the answer to any question that changed the site. */
  | { type: 'site'; site: SentSite; errors: Record<string, string> }
  /** Nothing can be compiled until the author mends this. */
  | { type: 'failure'; text: string }
  /** How far the reading of a library is. It has none once that is over. */
  | { type: 'progress'; progress?: ApiProgress }
  | { type: 'answer'; id: number; asset?: string | Uint8Array };
