import type * as React from 'react';
import type { AdDisplay, AdLayout } from '../types.js';

interface Props {
  ad: AdDisplay;
  layout: AdLayout;
  badge: string;
}

export function AdCard({ ad, layout, badge }: Props): React.ReactNode {
  return (
    <a
      className="vt-ad-card"
      data-layout={layout}
      href={ad.link}
      target="_blank"
      rel="noopener sponsored"
    >
      {layout === 'image' && ad.img && (
        <img className="vt-ad-image" src={ad.img} alt="" width={130} height={100} />
      )}
      <span className="vt-ad-body">
        <strong className="vt-ad-name" dir="auto">
          {ad.name}
        </strong>{' '}
        <span
          className="vt-ad-text"
          dir="auto"
          dangerouslySetInnerHTML={{ __html: ad.description }}
        />{' '}
        <span className="vt-ad-credit">
          <span className="vt-ad-badge">{badge}</span> <bdi>{ad.poweredby}</bdi>
        </span>
      </span>
    </a>
  );
}
