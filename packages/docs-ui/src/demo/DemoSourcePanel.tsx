'use client';
import type { CodeVariant, DemoBlock, DemoSource, DemoVariant } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import { useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { fetchJson } from '../app/fetch-json.js';
import { Code } from '../code/Code.js';
import { CopyButton } from '../code/CopyButton.js';
import { getPanelProps, Tabs } from '../code/Tabs.js';
import { Icon } from '../icons/Icon.js';
import { DemoError } from './DemoError.js';
import { Segments } from './Segments.js';
import { STYLING_LABELS } from './styling-labels.js';
import { useDemoSource } from './use-demo-source.js';
import { useSourceOpen } from './use-source-open.js';

interface DemoSourcePanelProps {
  block: DemoBlock;
  variant: DemoVariant;
  frame: React.RefObject<HTMLElement | null>;
  onReset(): void;
}

/** The link that opens this demo as the reader sees it: `#tailwind-Basic.js`. */
function getSourceHash(block: DemoBlock, variant: DemoVariant, language: CodeVariant) {
  const styling = variant.styling ? `${variant.styling}-` : '';
  return `#${styling}${encodeURIComponent(block.id)}.${language === 'TS' ? 'tsx' : 'js'}`;
}

/** A demo's toolbar, and under it a preview that expands to every file. */
export function DemoSourcePanel(props: DemoSourcePanelProps): React.JSX.Element {
  const { block, variant, frame, onReset } = props;
  const { defaultCodeOpen } = block.options;
  const t = useTranslate();
  const panelId = React.useId();
  const [codeVariant, setCodeVariant] = useSetting('codeVariant');
  const [, setCodeStyling] = useSetting('codeStyling');
  const [open, setOpen] = useSourceOpen(frame, defaultCodeOpen === true);
  const [fileIndex, setFileIndex] = React.useState(0);
  const { source, failed, retry } = useDemoSource(variant.sourceUrl, open);

  const language = variant.languages.includes(codeVariant) ? codeVariant : 'JS';
  const files = (open && source?.files[language]) || [];
  const selected = fileIndex < files.length ? fileIndex : 0;
  const file = files[selected];
  const preview = variant.preview[language] ?? variant.preview.TS;
  const stylings = block.variants.flatMap(({ styling }) => styling ?? []);
  const fetchSource = () => fetchJson<DemoSource>(variant.sourceUrl);

  return (
    <div className="vt-demo-source" data-vt-copy>
      <div className="vt-demo-toolbar vt-js" onPointerEnter={() => fetchSource().catch(() => {})}>
        {variant.languages.length > 1 && (
          <Segments
            label={t('settings.codeVariant')}
            value={language}
            options={variant.languages.map((value) => ({ value, label: value }))}
            onChange={setCodeVariant}
          />
        )}
        {stylings.length > 1 && (
          <Segments
            label={t('settings.codeStyling')}
            value={variant.styling}
            options={stylings.map((value) => ({ value, label: t(STYLING_LABELS[value]) }))}
            onChange={setCodeStyling}
          />
        )}
        <div className="vt-demo-actions">
          <button
            type="button"
            className="vt-button"
            aria-expanded={open}
            aria-controls={panelId}
            onClick={() => setOpen(!open)}
          >
            <Icon name="code" />
            <span>{t(open ? 'demo.hideSource' : 'demo.showSource')}</span>
          </button>
          <CopyButton
            label={t('demo.copySource')}
            text={async () => (file ?? (await fetchSource()).files[language]?.[0])?.code ?? ''}
          />
          {variant.moduleId && (
            <button
              type="button"
              className="vt-icon-button"
              aria-label={t('demo.reset')}
              title={t('demo.reset')}
              onClick={onReset}
            >
              <Icon name="reset" />
            </button>
          )}
          <a
            className="vt-icon-button"
            href={getSourceHash(block, variant, language)}
            aria-label={t('demo.link')}
            title={t('demo.link')}
          >
            <Icon name="link" />
          </a>
        </div>
      </div>
      {file && (
        <div className="vt-code-head">
          <Tabs
            panelId={panelId}
            label={t('demo.files')}
            tabs={files.map(({ path }) => path.slice(path.lastIndexOf('/') + 1))}
            selected={selected}
            onSelect={setFileIndex}
          />
        </div>
      )}
      <div
        id={panelId}
        className="vt-demo-code"
        data-truncated={(!file && preview?.truncated) || undefined}
        {...(file && getPanelProps(panelId, selected))}
      >
        {open && failed && <DemoError message={t('demo.sourceFailed')} onRetry={retry} />}
        {file && <Code key={file.path} html={file.html} lineNumbers />}
        {!file && preview && defaultCodeOpen !== false && <Code html={preview.html} />}
      </div>
    </div>
  );
}
