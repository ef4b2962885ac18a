'use client';
import type { ApiBlock } from '@vitrine/docs-core';
import * as React from 'react';
import { Html } from '../base/Html.js';

/** The rows are finished HTML, so that a page without them pays for no code to draw them. */
export function ApiTables({ block }: { block: ApiBlock }): React.JSX.Element {
  const { html, filterable } = block;
  const root = React.useRef<HTMLDivElement>(null);

  React.useEffect(() => {
    const element = root.current;
    if (!filterable || !element) return undefined;
    const controller = new AbortController();
    import('./attach-filter.js').then(
      ({ attachFilter }) => attachFilter(element, controller.signal),
      // Every row still shows, and the browser's own search finds it.
      () => element.querySelector('input')?.setAttribute('disabled', ''),
    );
    return () => controller.abort();
  }, [html, filterable]);

  return (
    <div ref={root}>
      <Html as="div" className="vt-api" html={html} />
    </div>
  );
}
