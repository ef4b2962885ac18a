'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import { useStoredChoice } from '@vitrine/docs-settings';
import * as React from 'react';
import { CodeBlock } from '../code/CodeBlock.js';
import { getPanelProps, Tabs } from '../code/Tabs.js';
import type { BlockProps } from './block-props.js';

/** Every panel is in the page, so that links reach into it, and it shows in print and without scripts. */
export function TabGroup({
  block,
  Blocks,
}: BlockProps<'tabs'> | BlockProps<'code-tabs'>): React.JSX.Element {
  const t = useTranslate();
  const panelId = React.useId();
  const [choice, setChoice] = useStoredChoice(block.storageKey);
  const isCode = block.type !== 'tabs';
  const tabs = isCode ? block.tabs : block.children;
  const labels = tabs.map(({ label }) => label);
  const chosen = labels.indexOf(choice as string);
  const selected = chosen < 0 ? (!isCode && block.initial) || 0 : chosen;

  return (
    <div className="vt-tab-group" data-vt-copy={isCode || undefined}>
      <Tabs
        panelId={panelId}
        label={t(isCode ? 'code.tabs' : 'page.tabs')}
        tabs={labels}
        selected={selected}
        onSelect={(index) => setChoice(labels[index] as string)}
      />
      {tabs.map((tab, index) => {
        const hidden = index !== selected;
        const panel = { ...getPanelProps(panelId, index), id: hidden ? undefined : panelId };
        return (
          <div
            key={index}
            hidden={hidden}
            data-label={tab.label}
            {...(!isCode && { ...panel, tabIndex: 0 })}
          >
            {'code' in tab ? (
              <CodeBlock block={tab.code} panelProps={panel} />
            ) : (
              <Blocks blocks={tab.children} />
            )}
          </div>
        );
      })}
    </div>
  );
}
