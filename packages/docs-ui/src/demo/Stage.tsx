'use client';
import type { DemoHeights, DemoOptions } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { useHydrated } from '../base/use-hydrated.js';
import { useDocs } from '../context/docs-context.js';
import { DemoError } from './DemoError.js';
import { KeepStill } from './KeepStill.js';
import { keptHeights } from './kept-heights.js';
import { StaticDemo } from './StaticDemo.js';
import type { DemoController } from './use-demo.js';
import { useFocusHandover } from './use-focus-handover.js';

interface StageProps {
  name: string;
  file?: string;
  moduleId: string;
  controller: DemoController;
  options?: DemoOptions;
  heights?: DemoHeights;
  props?: Record<string, unknown>;
  /** `span` in a sentence. */
  as?: 'div' | 'span';
  /** What shows while there is no render of it. */
  fallback?: React.ReactNode;
}

const toLength = (value?: number | string) => (typeof value === 'number' ? `${value}px` : value);

/** Where a demo shows: the server's render at first, then the demo itself, or what went wrong. */
export function Stage(stageProps: StageProps): React.JSX.Element {
  const { name, moduleId, controller, options = {}, props, as: Tag = 'div', fallback } = stageProps;
  const { state } = controller;
  const t = useTranslate();
  const stage = React.useRef<HTMLDivElement>(null);
  const live = state.status === 'live';
  const staticRef = useFocusHandover(stage, live);
  const keptHeight = live ? undefined : keptHeights.get(moduleId + name);
  const { host } = useDocs();
  const [isPrerendered] = React.useState(!useHydrated() && host.prerenders);
  const isStatic = state.status === 'idle' && (isPrerendered || !fallback);

  // A demo's CSS also reaches the popups of the demo in use, which are outside its frame.
  const claimPopups = () => (document.body.dataset.vtActive = moduleId);
  const isSized = options.height !== undefined || options.iframe;
  const recorded = live || isSized ? undefined : stageProps.heights;
  const style = {
    '--vt-demo-height': toLength(options.height),
    '--vt-demo-width': toLength(options.maxWidth),
    '--vt-demo-kept': toLength(keptHeight),
    '--vt-demo-phone': toLength(recorded?.[0]),
    '--vt-demo-desktop': toLength(recorded?.[1]),
  } as React.CSSProperties;

  return (
    <KeepStill stage={stage} status={state.status}>
      <Tag
        ref={stage}
        className="vt-stage"
        style={style}
        tabIndex={-1}
        data-iframe={options.iframe || undefined}
        onPointerOverCapture={claimPopups}
        onFocusCapture={claimPopups}
      >
        {isStatic && (
          <StaticDemo
            as={Tag}
            fallback={fallback}
            ref={staticRef}
            moduleId={moduleId}
            file={stageProps.file ?? name}
            props={props}
            prerender={options.ssr !== false && !options.iframe}
          />
        )}
        {live && (
          <state.demo.runtime.LiveDemo
            as={Tag}
            name={name}
            demo={state.demo}
            stage={stage}
            run={state.run}
            iframe={options.iframe}
            props={props}
            onCrash={controller.crash}
          />
        )}
        {state.status === 'error' && (
          <DemoError
            message={t(state.cause === 'load' ? 'demo.loadFailed' : 'demo.crashed')}
            error={state.error}
            onRetry={controller.restart}
          />
        )}
        {!live && !isStatic && fallback}
      </Tag>
    </KeepStill>
  );
}
