'use client';
import type { CodeVariant, DemoBlock, DemoFile, DemoSource, DemoVariant } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import { useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { browserOnly } from '../base/browser-only.js';
import { fetchJson } from '../base/fetch-json.js';
import { STYLING_LABELS } from '../base/styling-labels.js';
import { CopyButton } from '../code/CopyButton.js';
import { Icon } from '../icons/Icon.js';
import { OverlayButton, type OverlayProps } from '../overlays/OverlayButton.js';
import { Segments } from './Segments.js';

const loadExportMenu = browserOnly(
  typeof window === 'undefined' ? undefined : () => import('./export/ExportMenu.js'),
);

interface DemoToolbarProps {
  block: DemoBlock;
  variant: DemoVariant;
  language: CodeVariant;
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
  const { block, variant, language, edited, file, panelId, open, onToggle, onReset } = props;
  const t = useTranslate();
  const [, setCodeVariant] = useSetting('codeVariant');
  const [, setCodeStyling] = useSetting('codeStyling');
  const stylings = block.variants.flatMap(({ styling }) => styling ?? []);
  const sandboxes = block.sandboxes !== false && variant.exportable !== false;

  async function readDemo() {
    const source = await fetchJson<DemoSource>(variant.sourceUrl);
    return { name: block.name, language, source, files: edited ?? source.files[language] ?? [] };
  }

  /** The menu opens with the source in hand, since an item has to open its tab within the click. */
  async function loadMenu() {
    const [{ ExportMenu }, demo] = await Promise.all([loadExportMenu(), readDemo()]);
    return function Menu(overlay: OverlayProps) {
      return (
        <ExportMenu
          {...overlay}
          demo={demo}
          sandboxes={sandboxes}
          chatEndpoint={block.chatEndpoint}
        />
      );
    };
  }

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
        {(sandboxes || block.chatEndpoint) && (
          <OverlayButton label={t('demo.more')} popup="menu" load={loadMenu}>
            <Icon name="more" />
          </OverlayButton>
        )}
      </div>
    </div>
  );
}
