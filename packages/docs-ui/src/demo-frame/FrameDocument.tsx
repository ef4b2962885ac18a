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

/** The shell's router would show another page inside the phone. It leaves a link with a target alone. */
function openInPage({ target }: React.MouseEvent) {
  (target as Element).closest('a[href]:not([target])')?.setAttribute('target', '_parent');
}

function Content(content: FrameContent) {
  useSettingsOfPage(content.settings);
  return (
    <PageProvider page={content.page}>
      <title>{content.name}</title>
      <base href={content.page.href} />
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
