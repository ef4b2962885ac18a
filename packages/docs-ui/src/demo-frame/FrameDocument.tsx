'use client';
import { useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { PageProvider } from '../context/page-context.js';
import { offerFrame, type FrameContent } from '../demo/views/frame-link.js';
import { FramedDemo } from './FramedDemo.js';

/** The provider of a playground keeps its settings in memory, and leaves `<html>` alone. */
function useSettingsOfPage({ mode, direction, dense }: FrameContent['settings']) {
  const [, setMode] = useSetting('mode');
  const [, setDirection] = useSetting('direction');
  const [, setDense] = useSetting('dense');
  React.useLayoutEffect(() => {
    setMode(mode);
    setDirection(direction);
    setDense(dense);
    const root = document.documentElement;
    root.dir = direction;
    root.dataset.mode = mode;
    root.toggleAttribute('data-dense', dense);
  }, [mode, direction, dense, setMode, setDirection, setDense]);
}

/** Has a link open in the page, and relative to it. A security policy's `base-uri` would refuse a `<base>`. */
function openInPage({ target }: React.MouseEvent) {
  const link = (target as Element).closest<HTMLAnchorElement>('a[href]');
  const href = link?.getAttribute('href');
  if (!link || !href || href.startsWith('#')) return;
  link.href = new URL(href, parent.location.href).href;
  // The shell's router leaves a link with a target alone.
  link.target ||= '_parent';
}

function Content(content: FrameContent) {
  useSettingsOfPage(content.settings);
  return (
    <PageProvider page={content.page}>
      <title>{content.name}</title>
      <div className="vt-shell" onClickCapture={openInPage}>
        <FramedDemo key={content.run} {...content} />
      </div>
    </PageProvider>
  );
}

/** The inside of a phone view. It shows nothing until the page around it names a demo. */
export function FrameDocument(): React.ReactNode {
  const [content, setContent] = React.useState<FrameContent>();
  React.useEffect(() => offerFrame(setContent), []);
  return content && <Content {...content} />;
}
