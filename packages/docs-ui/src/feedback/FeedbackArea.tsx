'use client';
import * as React from 'react';
import { getLocalReceiver } from '../base/local-receiver.js';
import { useHydrated } from '../base/use-hydrated.js';
import { useLazy } from '../base/use-lazy.js';
import { useDocsConfig } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';

const load = () => import('./PageFeedback.js');

/** The stylesheet gives it room from the first paint where there is an endpoint, and none elsewhere. */
export function FeedbackArea(): React.ReactNode {
  const { feedback } = useDocsConfig();
  const { kind } = usePage().page;
  const hydrated = useHydrated();
  const wanted = kind === 'page' || kind === 'special';
  const endpoint = wanted && hydrated && (getLocalReceiver() ?? feedback?.endpoint);
  const loaded = useLazy(endpoint ? load : undefined);
  if (!wanted) return null;
  return (
    <div className="vt-feedback vt-js" data-configured={feedback && ''}>
      {endpoint && loaded && <loaded.PageFeedback endpoint={endpoint} />}
    </div>
  );
}
