'use client';
import { useServerInsertedHTML } from 'next/navigation';
import * as React from 'react';
import { head } from 'vitrine-generated/ssr';

// Only in development does the browser have `head`. A hot update to it runs this module again.
if (process.env.NODE_ENV !== 'production' && head && typeof window !== 'undefined') {
  const style = document.querySelector('style[data-vt-shell]');
  if (style && style.textContent !== head.css) style.textContent = head.css;
}

/**
 * Writes the shell's stylesheet and the pre-paint script into the HTML alone. As elements of a layout,
 * they would be repeated in the page's payload and in each of its prefetch files.
 */
export function useInlinedHead(language: string, playground: boolean): void {
  const inserted = React.useRef(false);

  useServerInsertedHTML(() => {
    // With the test of `window`, the bundler leaves the rest out of the browser's code.
    if (typeof window !== 'undefined' || !head || inserted.current) return null;
    inserted.current = true;
    const prePaint = playground ? '' : head.prePaintScripts[language];
    return (
      <>
        <script
          dangerouslySetInnerHTML={{
            __html: `${prePaint}${head.modeScript};${head.fontScript};${head.highlightScript};${head.receiverScript}`,
          }}
        />
        <style data-vt-shell="" dangerouslySetInnerHTML={{ __html: head.css }} />
        <noscript>
          <link rel="stylesheet" href={head.highlightUrl} />
        </noscript>
      </>
    );
  });
}
