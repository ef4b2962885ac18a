'use client';
import type { CodeVariant, DemoBlock, DemoFile, DemoSource, DemoVariant } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import { useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { fetchJson } from '../base/fetch-json.js';
import { STYLING_LABELS } from '../base/styling-labels.js';
import { useLazy } from '../base/use-lazy.js';
import { CopyButton } from '../code/CopyButton.js';
import { Icon } from '../icons/Icon.js';
import { OverlayButton } from '../overlays/OverlayButton.js';
import { loadRuntime } from './load-demo.js';
import { Segments } from './Segments.js';
import type { DemoState } from './use-demo.js';

interface DemoToolbarProps {
  block: DemoBlock;
  variant: DemoVariant;
  language: CodeVariant;
  frame: React.RefObject<HTMLElement | null>;
  state: DemoState;
  edited?: DemoFile[];
  /** The file on screen, when the source is open. */
  file?: DemoFile;
  panelId: string;
  open: boolean;
  onToggle(): void;
  onReset(): void;
}

/** The link that opens this demo as the reader sees it: `#tailwind-Basic.js`. */
function getSourceHash(block: DemoBlock, variant: DemoVariant, language: CodeVariant) {
  const styling = variant.styling ? `${variant.styling}-` : '';
  return `#${styling}${encodeURIComponent(block.id)}.${language === 'TS' ? 'tsx' : 'js'}`;
}

export function DemoToolbar(props: DemoToolbarProps): React.JSX.Element {
  const { block, variant, language, state, edited, file, panelId, open, onToggle, onReset } = props;
  const { moduleId } = variant;
  const runtime = useLazy(state.status === 'idle' ? undefined : loadRuntime);
  const t = useTranslate();
  const [, setCodeVariant] = useSetting('codeVariant');
  const [, setCodeStyling] = useSetting('codeStyling');
  const stylings = block.variants.flatMap(({ styling }) => styling ?? []);
  const sandboxes = block.sandboxes !== false && variant.exportable !== false;

  async function readDemo() {
    const source = await fetchJson<DemoSource>(variant.sourceUrl);
    return { name: block.name, language, source, files: edited ?? source.files[language] ?? [] };
  }

  const loadMenu = async () => (await loadRuntime()).loadExportMenu(block, sandboxes, readDemo);

  return (
    <div className="vt-demo-toolbar vt-js" onPointerEnter={() => readDemo().catch(() => {})}>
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
        <div className="vt-demo-views">
          {runtime && moduleId && (
            <runtime.DemoViews
              {...props}
              moduleId={moduleId}
              run={state.status === 'live' ? state.run : undefined}
            />
          )}
        </div>
        <button
          type="button"
          className="vt-button"
          aria-expanded={open}
          aria-controls={panelId}
          onClick={onToggle}
        >
          <Icon name="code" />
          <span>{t(open ? 'demo.hideSource' : 'demo.showSource')}</span>
        </button>
        <CopyButton
          label={t('demo.copySource')}
          text={async () => (file ?? (await readDemo()).files[0])?.code ?? ''}
        />
        {moduleId && (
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
          // The address may be this link already, and then no hash changes.
          onClick={open ? undefined : onToggle}
        >
          <Icon name="link" />
        </a>
        {(sandboxes || block.chatEndpoint) && (
          <OverlayButton label={t('demo.more')} popup="menu" load={loadMenu}>
            <Icon name="more" />
          </OverlayButton>
        )}
      </div>
    </div>
  );
}
