'use client';
import { useResolvedMode, useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { createPortal } from 'react-dom';
import { useDocsConfig } from '../context/docs-context.js';

interface DemoIframeProps {
  title: string;
  scope: string;
  children(body: HTMLElement): React.ReactNode;
}

const DOCUMENT =
  '<!doctype html><style>body{margin:0;font:16px/1.5 system-ui,sans-serif}</style><body></body>';

/** A document of its own, for a demo that needs a viewport. The demo stays in the page's React tree. */
export function DemoIframe({ title, scope, children }: DemoIframeProps): React.JSX.Element {
  const { language, modeAttributes } = useDocsConfig();
  const mode = useResolvedMode();
  const [direction] = useSetting('direction');
  const [body, setBody] = React.useState<HTMLElement>();

  React.useLayoutEffect(() => {
    if (!body) return;
    const { ownerDocument } = body;
    const root = ownerDocument.documentElement;
    Object.assign(root, { lang: language, dir: direction });
    root.dataset.mode = mode;
    root.style.colorScheme = mode;
    body.dataset.vtScope = scope;
    ownerDocument.title = title;
    const own = Object.entries(modeAttributes?.[mode] ?? {});
    for (const [name, value] of own) root.setAttribute(name, value);
    return () => own.forEach(([name]) => root.removeAttribute(name));
  }, [body, language, direction, mode, modeAttributes, scope, title]);

  return (
    <>
      <iframe
        title={title}
        srcDoc={DOCUMENT}
        onLoad={(event) => setBody(event.currentTarget.contentDocument?.body)}
      />
      {body && createPortal(children(body), body)}
    </>
  );
}
