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

  useServerInsertedHTML(() => {
    if (!head || inserted.current) return null;
    inserted.current = true;
    const prePaint = playground ? '' : head.prePaintScripts[language];
    return (
      <>
        {head.fonts.map((href) => (
          <link key={href} rel="preload" as="font" type="font/woff2" href={href} crossOrigin="" />
        ))}
        <script
          dangerouslySetInnerHTML={{
            __html: `${prePaint};${head.highlightScript};${head.receiverScript}`,
          }}
        />
        <style dangerouslySetInnerHTML={{ __html: head.css }} />
        <noscript>
          <link rel="stylesheet" href={head.highlightUrl} />
        </noscript>
      </>
    );
  });
}
