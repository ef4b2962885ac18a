import type { DemoBlock } from '@vitrine/docs-core';
import * as React from 'react';
import { browserOnly } from '../../base/browser-only.js';
import type { OverlayProps } from '../../overlays/OverlayButton.js';
import type { DemoSnapshot } from './project.js';

const load = browserOnly(
  typeof window === 'undefined' ? undefined : () => import('./ExportMenu.js'),
);

/** The menu opens with the source in hand, since an item has to open its tab within the click. */
export async function loadExportMenu(
  { chatEndpoint }: DemoBlock,
  sandboxes: boolean,
  readDemo: () => Promise<Omit<DemoSnapshot, 'description'>>,
): Promise<React.ComponentType<OverlayProps>> {
  const [{ ExportMenu }, demo] = await Promise.all([load(), readDemo()]);
  return function Menu(overlay) {
    return <ExportMenu {...overlay} {...{ demo, sandboxes, chatEndpoint }} />;
  };
}
