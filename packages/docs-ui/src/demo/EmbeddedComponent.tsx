'use client';
import type { ComponentBlock } from '@vitrine/docs-core';
import * as React from 'react';
import { Stage } from './Stage.js';
import { useDemo } from './use-demo.js';
import { WithheldNote } from './WithheldNote.js';

/** A component of the site's own in the flow of a page: loaded like a demo, with no frame or source. */
export function EmbeddedComponent({ block }: { block: ComponentBlock }): React.JSX.Element {
  const { name, moduleId, props, withheld } = block;
  const frame = React.useRef<HTMLDivElement>(null);
  const controller = useDemo(moduleId, frame);
  return (
    <div
      ref={frame}
      className="vt-component vt-island"
      data-component={name}
      data-file={block.file}
      data-state={controller.state.status}
    >
      {moduleId ? (
        <Stage
          name={name}
          file={block.file}
          moduleId={moduleId}
          controller={controller}
          props={props}
          heights={block.heights}
        />
      ) : (
        <WithheldNote note={withheld} />
      )}
    </div>
  );
}
