'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { browserOnly } from '../base/browser-only.js';
import { CopyButton } from '../code/CopyButton.js';
import { useDocsConfig } from '../context/docs-context.js';
import { OverlayButton } from '../overlays/OverlayButton.js';

const loadMcp = browserOnly(
  typeof window === 'undefined'
    ? undefined
    : async () => (await import('./McpDialog.js')).McpDialog,
);

async function fetchTwin(url: string): Promise<string> {
  const response = await fetch(url);
  // Some hosts answer any address with a page.
  if (!response.ok || response.headers.get('content-type')?.includes('html')) throw new Error(url);
  return response.text();
}

/** Copies or opens a page's Markdown twin, and shows how an assistant can read the whole site. */
export function CopyPage({ markdownUrl }: { markdownUrl: string }): React.JSX.Element {
  const t = useTranslate();
  const { mcpPackageUrl } = useDocsConfig();
  const [failed, setFailed] = React.useState(false);

  function getText() {
    setFailed(false);
    const text = fetchTwin(markdownUrl);
    text.catch(() => setFailed(true));
    return text;
  }

  return (
    <div className="vt-copy-page" onBlur={() => setFailed(false)}>
      <CopyButton text={getText}>{t('markdown.copy')}</CopyButton>
      <a className="vt-button" href={markdownUrl} aria-label={t('markdown.view')}>
        Markdown
      </a>
      {mcpPackageUrl && (
        <OverlayButton
          className="vt-button"
          popup="dialog"
          label={t('markdown.mcp')}
          load={loadMcp}
        >
          MCP
        </OverlayButton>
      )}
      {failed && (
        <p className="vt-toast" role="alert">
          {t('shell.loadFailed')}
        </p>
      )}
    </div>
  );
}
