'use client';
import * as React from 'react';
import { useDocsConfig } from '../app/docs-context.js';
import { getLocalReceiver } from '../app/local-receiver.js';
import { useHydrated } from '../app/use-hydrated.js';
import { useLazy } from '../app/use-lazy.js';
import { usePage } from '../page/page-context.js';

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
