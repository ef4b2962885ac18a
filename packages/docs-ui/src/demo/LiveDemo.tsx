'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { CrashBoundary } from './CrashBoundary.js';
import { DemoContent } from './DemoContent.js';
import { DemoIframe } from './DemoIframe.js';
import type { DemoModule } from './demo-module.js';
import { useUncaughtError } from './use-uncaught-error.js';

interface LiveDemoProps {
  as: 'div' | 'span';
  name: string;
  demo: DemoModule;
  /** Changes to mount the demo afresh. */
  run: number;
  iframe?: boolean;
  props?: Record<string, unknown>;
  onCrash(error: unknown): void;
}

/** A demo that runs in the browser. */
export function LiveDemo(liveProps: LiveDemoProps): React.JSX.Element {
  const { as: Tag, name, demo, run, iframe, props, onCrash } = liveProps;
  const t = useTranslate();
  const [handlers, notice] = useUncaughtError(demo, run);
  return (
    <>
      <Tag className="vt-stage-content" data-vt-scope={demo.id} {...handlers}>
        <CrashBoundary key={`${demo.id} ${run}`} onCrash={onCrash}>
          <React.Suspense>
            {iframe ? (
              <DemoIframe title={t('demo.label', { name })} scope={demo.id}>
                {(body) => <DemoContent demo={demo} props={props} container={body} />}
              </DemoIframe>
            ) : (
              <DemoContent demo={demo} props={props} />
            )}
          </React.Suspense>
        </CrashBoundary>
      </Tag>
      {notice}
    </>
  );
}
