'use client';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { Icon } from '../icons/Icon.js';
import { describeError } from './describe-error.js';
import type { DemoModule } from './demo-module.js';
import { watchUncaughtErrors } from './uncaught-errors.js';

const EVENTS = ['Click', 'PointerDown', 'PointerUp', 'KeyDown', 'Change', 'Submit', 'Drop'];

/** Gives handlers for the element around a demo, and the notice of an error that the demo did not catch. */
export function useUncaughtError(
  { id, Component }: DemoModule,
  run: number,
): [React.DOMAttributes<HTMLElement>, React.ReactNode] {
  const t = useLazyTranslate();
  const [message, setMessage] = React.useState<string>();
  const usedAt = React.useRef(-Infinity);

  React.useEffect(() => {
    setMessage(undefined);
    return watchUncaughtErrors({
      moduleId: id,
      activeAt: () => usedAt.current,
      report: (error) => setMessage(describeError(error)),
    });
  }, [id, Component, run]);

  /** React's events come from the demo's popups and iframe too. */
  function noteUse({ target, currentTarget }: React.SyntheticEvent<HTMLElement>) {
    const nearest = (target as Element).closest('.vt-stage-content');
    const isInNestedDemo = nearest !== currentTarget && currentTarget.contains(nearest);
    if (!isInNestedDemo) usedAt.current = performance.now();
  }

  return [
    Object.fromEntries(EVENTS.map((name) => [`on${name}Capture`, noteUse])),
    message !== undefined && (
      <span className="vt-edit-problem" role="alert">
        <Icon name="error" />
        <span>
          <b>{t('demo.uncaught')}</b> <samp dir="auto">{message}</samp>
        </span>
        <button
          type="button"
          className="vt-icon-button"
          aria-label={t('demo.dismiss')}
          onClick={() => setMessage(undefined)}
        >
          <Icon name="close" />
        </button>
      </span>
    ),
  ];
}
