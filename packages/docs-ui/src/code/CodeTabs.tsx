'use client';
import type { CodeTabsBlock } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import { useStoredChoice } from '@vitrine/docs-settings';
import * as React from 'react';
import { useHydrated } from '../base/use-hydrated.js';
import { CodeBlock } from './CodeBlock.js';
import { getPanelProps, Tabs } from './Tabs.js';

export function CodeTabs({ block }: { block: CodeTabsBlock }): React.JSX.Element | null {
  const t = useTranslate();
  const panelId = React.useId();
  const hydrated = useHydrated();
  const [choice, setChoice] = useStoredChoice(block.storageKey);
  const labels = block.tabs.map(({ label }) => label);
  const selected = Math.max(0, labels.indexOf(choice ?? ''));
  const code = block.tabs[selected]?.code;
  if (!code) return null;

  return (
    <>
      <CodeBlock
        block={code}
        panelProps={getPanelProps(panelId, selected)}
        tabs={
          <Tabs
            panelId={panelId}
            label={t('code.tabs')}
            tabs={labels}
            selected={selected}
            onSelect={(index) => setChoice(labels[index] ?? '')}
          />
        }
      />
      {!hydrated && (
        <div className="vt-no-js">
          {block.tabs.slice(1).map(({ label, code }, index) => (
            <CodeBlock key={index} block={{ ...code, title: label }} />
          ))}
        </div>
      )}
    </>
  );
}
