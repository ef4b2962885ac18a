'use client';
import { useServerInsertedHTML } from 'next/navigation';
import * as React from 'react';
import { head } from 'vitrine-generated/ssr';

/**
 * Writes the shell's stylesheet and the pre-paint script into the HTML alone. As elements of a layout,
 * they would be repeated in the page's payload and in each of its prefetch files.
 */
export function useInlinedHead(language: string, playground: boolean): void {
  const inserted = React.useRef(false);

  // Only in development does the browser have `head`. Fast Refresh runs this again after an edit.
  React.useEffect(() => {
    if (process.env.NODE_ENV === 'production') return;
    const style = head && document.querySelector('style[data-vt-shell]');
    if (head && style && style.textContent !== head.css) style.textContent = head.css;
  }, []);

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
