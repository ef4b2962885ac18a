'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { DemoError } from '../demo/DemoError.js';
import { Stage } from '../demo/Stage.js';
import { useDemo } from '../demo/use-demo.js';
import { useEditor } from '../demo/use-editor.js';
import type { FrameContent } from '../demo/views/frame-link.js';

/** A demo that has a document to itself, with the reader's edits. */
export function FramedDemo(content: FrameContent): React.JSX.Element {
  const { name, moduleId, options, files } = content;
  const t = useTranslate();
  const frame = React.useRef<HTMLElement>(null);
  const controller = useDemo(moduleId, frame);
  const { editor, failed, load } = useEditor();
  const isEdited = files !== undefined;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- `load` is new in each render.
  React.useEffect(() => void (isEdited && load()), [isEdited]);

  return (
    <main
      ref={frame}
      className="vt-shell vt-framed"
      data-state={controller.state.status}
      data-document={options.iframe || undefined}
    >
      <Stage {...{ name, moduleId, controller }} options={options.iframe ? {} : options} />
      {failed && <DemoError message={t('demo.editorFailed')} onRetry={load} />}
      {editor && files && (
        <editor.EditRunner key={moduleId} {...{ moduleId, files }} show={controller.show} />
      )}
    </main>
  );
}
