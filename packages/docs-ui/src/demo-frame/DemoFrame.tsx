'use client';
import * as React from 'react';
import { browserOnly } from '../base/browser-only.js';
import { useLazy } from '../base/use-lazy.js';
import type { ClientConfig } from '../context/client-config.js';
import type { DocsHost } from '../context/host.js';

export interface DemoFrameProps {
  host: DocsHost;
  client: ClientConfig;
}

const load = browserOnly(
  typeof window === 'undefined' ? undefined : () => import('./FrameDocument.js'),
);

/** All that the document at a host's `frameUrl` renders. It needs no `DocsProvider`. */
export function DemoFrame(props: DemoFrameProps): React.ReactNode {
  const loaded = useLazy(load);
  return loaded && <loaded.FrameDocument {...props} />;
}
