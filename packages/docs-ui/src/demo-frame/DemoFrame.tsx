'use client';
import * as React from 'react';
import { useLazy } from '../base/use-lazy.js';

const load = typeof window === 'undefined' ? undefined : () => import('./FrameDocument.js');

/** What the document at a host's `frameUrl` renders in place of a page, inside a playground's provider. */
export function DemoFrame(): React.ReactNode {
  const loaded = useLazy(load);
  return loaded && <loaded.FrameDocument />;
}
