import type * as React from 'react';
import { AdCard } from './AdCard.js';
import { Pixels } from './Pixels.js';
import type { AdSlotProps } from './props.js';
import type { ShownAd } from './useAd.js';

/** Everything in the slot that we draw ourselves. */
export function AdContent({
  shown: { view, layout, label },
  houseAds = [],
  adLabel = 'Ad',
  appeal = 'One small ad per page pays for these docs. If they help you, please allow ads on this site.',
  renderAd = (ad) => <AdCard ad={ad} layout={layout} badge={adLabel} />,
}: AdSlotProps & { shown: ShownAd }): React.ReactNode {
  switch (view.kind) {
    case 'house': {
      const ad = houseAds[Math.floor(view.pick * houseAds.length)];
      return ad && renderAd({ ...ad, label }, layout);
    }
    case 'feed': {
      const { pixels, ...ad } = view.ad;
      return (
        <>
          {renderAd({ ...ad, label }, layout)}
          <Pixels urls={pixels} />
        </>
      );
    }
    case 'appeal':
      return (
        <div className="vt-ad-card vt-ad-appeal">
          <span className="vt-ad-text" dir="auto">
            {appeal}
          </span>
        </div>
      );
    case 'blank':
      return <div className="vt-ad-blank" />;
    default:
      return null;
  }
}
