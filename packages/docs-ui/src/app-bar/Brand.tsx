'use client';
import * as React from 'react';
import { useDocsConfig } from '../context/docs-context.js';

/** The site's logo and name. Without a logo, the name's first letter stands in. */
export function Brand(): React.JSX.Element {
  const { title, logo, darkLogo, homeHref } = useDocsConfig();
  return (
    <a className="vt-brand" href={homeHref} aria-label={title}>
      {darkLogo && <img className="vt-dark-logo" src={darkLogo} alt="" width={28} height={28} />}
      {logo ? (
        <img src={logo} alt="" width={28} height={28} />
      ) : (
        <span className="vt-monogram" data-letter={[...title][0]} />
      )}
      <span className="vt-brand-name">{title}</span>
    </a>
  );
}
