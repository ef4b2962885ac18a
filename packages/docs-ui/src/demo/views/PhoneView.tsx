'use client';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import { useResolvedMode, useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { usePage } from '../../context/page-context.js';
import { DemoError } from '../DemoError.js';
import { awaitFrame, type FrameContent, type ShowInFrame } from './frame-link.js';

interface PhoneViewProps extends Omit<FrameContent, 'page' | 'settings'> {
  url: string;
}

const WIDTH = 360;
/** An iframe does not tell that its page or scripts were missing. */
const PATIENCE_MS = 15_000;

/**
 * Runs a demo in a narrow document with scripts of its own. A portal into an iframe would not do:
 * `matchMedia`, `innerWidth`, popups and CSS-in-JS would all still belong to the page.
 */
export function PhoneView({ url, ...demo }: PhoneViewProps): React.JSX.Element {
  const t = useLazyTranslate();
  const { page } = usePage();
  const mode = useResolvedMode();
  const [direction] = useSetting('direction');
  const [dense] = useSetting('dense');
  const [show, setShow] = React.useState<ShowInFrame>();
  const [failed, setFailed] = React.useState(false);
  const [attempt, setAttempt] = React.useState(0);

  const connect = React.useCallback((iframe: HTMLIFrameElement) => {
    const timer = setTimeout(() => setFailed(true), PATIENCE_MS);
    const stop = awaitFrame(iframe, (next) => setShow(() => next));
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);

  React.useEffect(() => show?.({ ...demo, page, settings: { mode, direction, dense } }));

  function retry() {
    setFailed(false);
    setAttempt(attempt + 1);
  }

  return (
    <div className="vt-phone">
      <div style={{ width: WIDTH }} aria-busy={!show && !failed}>
        <iframe
          key={attempt}
          ref={connect}
          src={url}
          title={t('demo.onPhone', { name: demo.name })}
          inert={!show}
          // Offline, or where a policy forbids frames, the browser's own page is out of reach.
          onLoad={({ currentTarget }) => currentTarget.contentDocument ?? setFailed(true)}
        />
        {failed && !show && <DemoError message={t('demo.phoneFailed')} onRetry={retry} />}
      </div>
      <small dir="ltr">{WIDTH} px</small>
    </div>
  );
}
