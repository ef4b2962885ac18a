'use client';
import type * as React from 'react';
import { AdContent } from './AdContent.js';
import { CrashBoundary } from './CrashBoundary.js';
import type { AdSlotProps } from './props.js';
import { useAd } from './useAd.js';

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
