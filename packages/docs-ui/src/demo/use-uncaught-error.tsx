'use client';
import * as React from 'react';
import { useLazy } from '../base/use-lazy.js';
import type { DemoModule } from './demo-module.js';
import { watchUncaughtErrors } from './uncaught-errors.js';

const EVENTS = ['Click', 'PointerDown', 'PointerUp', 'KeyDown', 'Change', 'Submit', 'Drop'];

const loadNotice = () => import('./UncaughtNotice.js');

/** Gives handlers for the element around a demo, and the notice of an error that the demo did not catch. */
export function useUncaughtError(
  { id, Component }: DemoModule,
  run: number,
): [React.DOMAttributes<HTMLElement>, React.ReactNode] {
  const [caught, setCaught] = React.useState<{ error: unknown }>();
  const notice = useLazy(caught && loadNotice);
  const usedAt = React.useRef(-Infinity);

  React.useEffect(() => {
    setCaught(undefined);
    return watchUncaughtErrors({
      moduleId: id,
      activeAt: () => usedAt.current,
      report: (error) => setCaught({ error }),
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
    caught && notice && (
      <notice.UncaughtNotice error={caught.error} onDismiss={() => setCaught(undefined)} />
    ),
  ];
}
