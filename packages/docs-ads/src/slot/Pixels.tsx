'use client';
import * as React from 'react';

/** Made in an effect, so that a render which React repeats or discards counts no impression. */
export function Pixels({ urls }: { urls: string[] }): React.ReactNode {
  const ref = React.useRef<HTMLSpanElement>(null);
  React.useEffect(() => {
    if (ref.current?.firstChild) return;
    ref.current?.append(...urls.map((src) => Object.assign(new Image(), { src, alt: '' })));
  }, [urls]);
  return <span ref={ref} hidden />;
}
