'use client';
import * as React from 'react';
import { CrashBoundary } from '../demo/CrashBoundary.js';
import { Stage } from '../demo/Stage.js';
import { useDemo } from '../demo/use-demo.js';
import type { FrameContent } from '../demo/views/frame-link.js';

const EditRunner = React.lazy(async () => ({
  default: (await import('../demo/editor/editor.js')).EditRunner,
}));

/** A demo that has a document to itself, with the reader's edits. */
export function FramedDemo(content: FrameContent): React.JSX.Element {
  const { name, moduleId, options, files } = content;
  const frame = React.useRef<HTMLElement>(null);
  const controller = useDemo(moduleId, frame);

  return (
    <main
      ref={frame}
      className="vt-framed"
      data-state={controller.state.status}
      data-document={options.iframe || undefined}
    >
      <Stage {...{ name, moduleId, controller }} options={options.iframe ? {} : options} />
      {files && (
        <CrashBoundary onCrash={controller.crash}>
          <React.Suspense>
            <EditRunner key={moduleId} {...{ moduleId, files }} show={controller.show} />
          </React.Suspense>
        </CrashBoundary>
      )}
    </main>
  );
}
