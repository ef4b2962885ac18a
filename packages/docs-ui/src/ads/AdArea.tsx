'use client';
import * as React from 'react';
import { useLazy } from '../base/use-lazy.js';
import { useDocsConfig } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';

const load = () => import('./PageAd.js');

/** The room for the page's ad, which is in the HTML. The slot that takes its place is the same size. */
export function AdArea(): React.ReactNode {
  const { ads } = useDocsConfig();
  const { page } = usePage();
  const shown = ads && !page.disableAd && page.kind !== 'playground';
  const loaded = useLazy(shown ? load : undefined);
  if (!shown) return null;
  return loaded ? <loaded.PageAd ads={ads} page={page.href} /> : <div className="vt-ad vt-js" />;
}
