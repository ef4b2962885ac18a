'use client';
import type * as React from 'react';
import type { AdOptions } from '../engine/options.js';
import type { AdDisplay, AdEvent, AdLayout, AdSource, HouseAd } from '../types.js';
import { AdContent } from './AdContent.js';
import { CrashBoundary } from './CrashBoundary.js';
import { useAd } from './useAd.js';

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

/**
 * An area of fixed size that holds the page's one ad. Import `@vitrine/docs-ads/styles.css` with it.
 */
export function AdSlot(props: AdSlotProps): React.ReactNode {
  const { shown, containerRef, send } = useAd(props);

  function handleClick({ button, target }: React.MouseEvent): void {
    // The middle button opens a link too; the right one only opens a menu.
    if (button < 2 && (target as Element).closest('a[href]')) send('click');
  }

  return (
    <div
      className={props.className ? `vt-ad ${props.className}` : 'vt-ad'}
      data-state={shown?.view.kind}
      onClick={handleClick}
      onAuxClick={handleClick}
    >
      <div className="vt-ad-network" ref={containerRef} />
      {shown && shown.view.kind !== 'crashed' && (
        <CrashBoundary onCrash={() => send('crash')}>
          <AdContent {...props} shown={shown} />
        </CrashBoundary>
      )}
    </div>
  );
}
