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
    const input = element?.querySelector('input');
    if (!filterable || !element || !input) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const load = () =>
      import('./attach-filter.js').then(
        ({ attachFilter }) => attachFilter(element, signal),
        // Every row still shows, and the browser's own search finds it.
        () => (input.disabled = true),
      );
    if (input.value || input === document.activeElement) void load();
    else input.addEventListener('focus', load, { signal, once: true });
    return () => controller.abort();
  }, [html, filterable]);

  return (
    <div ref={root}>
      <Html as="div" className="vt-api" html={html} />
    </div>
  );
}
