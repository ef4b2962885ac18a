'use client';
import type { DemoBlock, DemoVariant } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import { useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { getPanelProps, Tabs } from '../code/Tabs.js';
import { DemoError } from './DemoError.js';
import { DemoToolbar } from './DemoToolbar.js';
import { SourceCode } from './SourceCode.js';
import type { DemoController } from './use-demo.js';
import { useDemoSource } from './use-demo-source.js';
import { useEditor } from './use-editor.js';
import { useEdits } from './use-edits.js';
import { useSourceOpen } from './use-source-open.js';

interface DemoSourcePanelProps {
  block: DemoBlock;
  variant: DemoVariant;
  frame: React.RefObject<HTMLElement | null>;
  controller: DemoController;
}

/** Stylesheets are compiled and scoped by the build, so only these can change in the browser. */
const EDITABLE = /\.(m?[jt]sx?|json)$/;

/** A demo's toolbar, and under it a preview that expands to every file. */
export function DemoSourcePanel({
  block,
  variant,
  frame,
  controller,
}: DemoSourcePanelProps): React.JSX.Element {
  const { defaultCodeOpen, disableLiveEdit } = block.options;
  const { moduleId, sourceUrl } = variant;
  const t = useTranslate();
  const panelId = React.useId();
  const [codeVariant] = useSetting('codeVariant');
  const language = variant.languages.includes(codeVariant) ? codeVariant : 'JS';
  const [open, setOpen] = useSourceOpen(frame, defaultCodeOpen === true);
  const [fileIndex, setFileIndex] = React.useState(0);
  const [request, setRequest] = React.useState<{ view: string; before: string }>();
  const { editor, ...editorLoader } = useEditor();
  const version = `${sourceUrl} ${language}`;
  const edits = useEdits(version);

  const opening = variant.opening?.[language];
  const needsSource = open && (!opening || fileIndex > 0 || Boolean(request ?? edits.files));
  const { source, isStale, failed, retry } = useDemoSource(sourceUrl, needsSource);
  const originals = (isStale && opening ? undefined : source?.files[language]) ?? [];
  const files = edits.files ?? originals;
  const tabs = open ? files.filter((each) => !each.hidden) : [];
  const paths = open && opening ? opening.paths : tabs.map(({ path }) => path);
  const selected = fileIndex < paths.length ? fileIndex : 0;
  const file = tabs[selected];
  const original = originals.find(({ path }) => path === file?.path);

  const isWhole = paths.length > 0;
  // The preview is of the code as it was written.
  const preview =
    defaultCodeOpen === false || edits.files
      ? undefined
      : (variant.preview[language] ?? variant.preview.TS);
  const html = isWhole ? (file ?? opening)?.html : preview?.html;
  const canEdit =
    moduleId && !disableLiveEdit && controller.canEdit && EDITABLE.test(paths[selected] ?? '.js');

  // A field belongs to one file. When another shows, it goes, and takes no focus by coming back.
  const view = `${version} ${isWhole ? selected : 0}`;
  if (request && (request.view !== view || !open)) setRequest(undefined);

  function edit(before: string) {
    if (!isWhole) setFileIndex(0);
    setOpen(true);
    setRequest({ view, before });
    editorLoader.load();
  }

  function reset() {
    edits.clear();
    setRequest(undefined);
    controller.restart();
  }

  return (
    <div className="vt-demo-source" data-vt-copy>
      <DemoToolbar
        {...{ block, variant, language, frame, file, panelId, open }}
        state={controller.state}
        edited={edits.files}
        onToggle={() => setOpen(!open)}
        onReset={reset}
      />
      {isWhole && (
        <div className="vt-code-head">
          <Tabs
            panelId={panelId}
            label={t('demo.files')}
            tabs={paths.map((path) => path.slice(path.lastIndexOf('/') + 1))}
            selected={selected}
            onSelect={setFileIndex}
          />
        </div>
      )}
      <div
        id={panelId}
        className="vt-demo-code"
        data-truncated={(!isWhole && preview?.truncated) || undefined}
        {...(isWhole && getPanelProps(panelId, selected))}
      >
        {needsSource && failed && <DemoError message={t('demo.sourceFailed')} onRetry={retry} />}
        {request && editorLoader.failed && (
          <DemoError message={t('demo.editorFailed')} onRetry={editorLoader.load} />
        )}
        {html !== undefined && (
          <SourceCode
            key={view}
            html={html}
            lineNumbers={isWhole}
            hintId={`${panelId}-hint`}
            note={source?.tailwind && t('demo.tailwindNote')}
            onEdit={canEdit ? edit : undefined}
          >
            {editor && request && file && original && !isStale && (
              <editor.EditField
                {...{ original, file, request }}
                hintId={`${panelId}-hint`}
                onChange={(next) => edits.save(files.map((each) => (each === file ? next : each)))}
              />
            )}
          </SourceCode>
        )}
      </div>
      {editor && moduleId && edits.files && (
        <editor.EditRunner
          key={version}
          moduleId={moduleId}
          files={edits.files}
          show={controller.show}
        />
      )}
    </div>
  );
}
