'use client';
import type { PlaygroundBlock } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { DemoError } from '../demo/DemoError.js';

let loading: Promise<typeof import('../playground/Playground.js') | undefined> | undefined;

/** Waits for the playground's code, as part of the page's own render: nothing moves when it arrives. */
export function loadPlayground(): NonNullable<typeof loading> {
  return (loading ??= import('../playground/Playground.js').catch(() => undefined));
}

export function LazyPlayground({ block }: { block: PlaygroundBlock }): React.JSX.Element {
  const t = useTranslate();
  const loaded = React.use(loadPlayground());
  if (!loaded)
    return <DemoError message={t('demo.loadFailed')} onRetry={() => location.reload()} />;
  // In development a directive can be edited, and the old values may not fit its new controls.
  return <loaded.Playground key={JSON.stringify(block.controls)} block={block} />;
}
