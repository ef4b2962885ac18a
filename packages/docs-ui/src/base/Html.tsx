'use client';
import * as React from 'react';

interface HtmlProps extends React.HTMLAttributes<HTMLElement> {
  as: string;
  html: string;
}

/** Compiled HTML. React writes it again whenever the prop's object is new, which would lose a selection. */
export function Html({ as, html, ...props }: HtmlProps): React.JSX.Element {
  const dangerouslySetInnerHTML = React.useMemo(() => ({ __html: html }), [html]);
  // The browser may normalise the author's markup, or the reader open a `<details>` in it.
  return React.createElement(as, {
    ...props,
    dangerouslySetInnerHTML,
    suppressHydrationWarning: true,
  });
}
