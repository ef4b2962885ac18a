'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { CrashBoundary } from './CrashBoundary.js';
import { DemoContent } from './DemoContent.js';
import { DemoIframe } from './DemoIframe.js';
import type { DemoModule } from './demo-module.js';
import { QuietMount } from './QuietMount.js';
import { stayOnPage } from './stay-on-page.js';
import { useKeptHeight } from './use-kept-height.js';
import { useUncaughtError } from './use-uncaught-error.js';

interface LiveDemoProps {
  as: 'div' | 'span';
  name: string;
  demo: DemoModule;
  stage: React.RefObject<HTMLElement | null>;
  /** Changes to mount the demo afresh. */
  run: number;
  iframe?: boolean;
  props?: Record<string, unknown>;
  onCrash(error: unknown): void;
}

/** A demo that runs in the browser. */
export function LiveDemo(liveProps: LiveDemoProps): React.JSX.Element {
  const { as: Tag, name, demo, stage, run, iframe, props, onCrash } = liveProps;
  const t = useTranslate();
  const [handlers, notice] = useUncaughtError(demo, run);
  useKeptHeight(stage, demo.id + name);

  const render = (container?: HTMLElement) => (
    <QuietMount box={container ?? stage} mount={demo.Component} isRestart={run > 0}>
      <DemoContent demo={demo} props={props} container={container} />
    </QuietMount>
  );

  return (
    <>
      <Tag
        className="vt-stage-content"
        data-vt-scope={demo.id}
        {...handlers}
        onClickCapture={(event) => {
          handlers.onClickCapture?.(event);
          stayOnPage(event);
        }}
        onSubmitCapture={(event) => {
          handlers.onSubmitCapture?.(event);
          stayOnPage(event);
        }}
      >
        <CrashBoundary key={`${demo.id} ${run}`} onCrash={onCrash}>
          <React.Suspense>
            {iframe ? (
              <DemoIframe title={t('demo.label', { name })} scope={demo.id}>
                {render}
              </DemoIframe>
            ) : (
              render()
            )}
          </React.Suspense>
        </CrashBoundary>
      </Tag>
      {notice}
    </>
  );
}
