import type { SiteLink } from '@vitrine/docs-core';
import * as React from 'react';

interface SiteLinksProps {
  links?: SiteLink[];
  /** The index of the link to the section that the page is in. */
  current?: number;
}

/** Links that the config lists, for the app bar, the drawer and the footer. */
export function SiteLinks({ links, current }: SiteLinksProps): React.ReactNode {
  return links?.map(({ text, href }, index) => (
    <a key={index} href={href} aria-current={index === current || undefined}>
      {text}
    </a>
  ));
}
