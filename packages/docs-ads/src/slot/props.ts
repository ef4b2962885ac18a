import type * as React from 'react';
import type { AdOptions } from '../engine/options.js';
import type { AdDisplay, AdEvent, AdLayout, AdSource, HouseAd } from '../types.js';

export interface AdSlotProps {
  /**
   * Where ads come from.
   * @default { type: 'house' }
   */
  source?: AdSource;
  /** The site's own ads, picked evenly. They also stand in for a blocked or placeholder ad. */
  houseAds?: readonly HouseAd[];
  /**
   * Marks an ad as one.
   * @default 'Ad'
   */
  adLabel?: string;
  /** What some readers see in place of a blocked ad. The default is in English. */
  appeal?: string;
  /**
   * Names the current page. A new value brings a new ad, without a remount.
   * @default location.pathname, when the slot mounts
   */
  page?: string;
  /** Timings and shares. */
  options?: AdOptions;
  /** Receives displays, clicks and crashes, already sampled. */
  onEvent?(event: AdEvent): void;
  /** Draws a feed's or a house ad in place of the built-in card. */
  renderAd?(ad: AdDisplay, layout: AdLayout): React.ReactNode;
  className?: string;
}
