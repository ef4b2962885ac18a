'use client';
import * as React from 'react';

const NAME = 'vt-library';

/** On the server: React moves this to the `<head>`, once for a page however many demos it has. */
export function LibraryStyle({ css }: { css: string }): React.JSX.Element {
  return (
    <style href={NAME} precedence={NAME}>
      {css}
    </style>
  );
}

/**
 * In the browser: gives the page, or the iframe of `container`, that same one element. React would
 * never update it, and `vitrine dev` has to.
 */
export function useLibraryStyle(css: string | undefined, container: HTMLElement | undefined): void {
  React.useInsertionEffect(() => {
    if (!css) return;
    const { head } = container?.ownerDocument ?? document;
    const style =
      head.querySelector(`style[data-href="${NAME}"]`) ??
      head.appendChild(document.createElement('style'));
    style.setAttribute('data-href', NAME);
    if (style.textContent !== css) style.textContent = css;
  }, [css, container]);
}
