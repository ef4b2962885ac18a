import type { AdDisplay, AdLayout, AdSource } from '../types.js';
import type { AdOptions } from './options.js';

export interface FeedAd extends Omit<AdDisplay, 'label'> {
  /** URLs to load once the ad is on the page. */
  pixels: string[];
}

/** What the reader sees. */
export type AdView =
  | { kind: 'loading' | 'script' | 'appeal' | 'blank' | 'crashed' }
  | { kind: 'feed'; ad: FeedAd }
  // A fraction and not an index, so that the list can change under a mounted slot.
  | { kind: 'house'; pick: number };

export interface AdState {
  view: AdView;
  tries: number;
  /** When to look for the script's ad again; absent once the search is over. */
  lookAt?: number;
  /** When the view will count as displayed. */
  displayAt?: number;
  /** Whether the slot's one display has been counted, whether or not it was in the sample. */
  displayed?: boolean;
}

export type Sighting = 'ad' | 'placeholder' | undefined;

export type AdInput =
  | { type: 'start' | 'tick' | 'click' | 'crash' }
  // `look` is a scheduled try; `drawn` is the script changing its markup between two of them.
  | { type: 'look' | 'drawn'; found: Sighting }
  | { type: 'feed'; ad: FeedAd | undefined };

/** What stays the same for as long as a slot shows one page. */
export interface AdRules extends Required<AdOptions> {
  source: AdSource;
  layout: AdLayout;
  hasHouseAds: boolean;
  random(): number;
}

export const INITIAL_STATE: AdState = { view: { kind: 'loading' }, tries: 0 };
