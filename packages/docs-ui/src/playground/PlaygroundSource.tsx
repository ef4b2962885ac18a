'use client';
import { writePlaygroundCode, type ControlValues, type PlaygroundBlock } from '@vitrine/docs-core';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { Code } from '../code/Code.js';
import { CopyButton } from '../code/CopyButton.js';
import { highlightLines } from '../demo/editor/highlight.js';
import { Icon } from '../icons/Icon.js';
import { writeQuery } from './query.js';

interface PlaygroundSourceProps {
  block: PlaygroundBlock;
  values: ControlValues;
  onReset(): void;
}

/** A playground's toolbar, and under it the element's code, which expands to the whole file. */
export function PlaygroundSource(props: PlaygroundSourceProps): React.JSX.Element {
  const { block, values, onReset } = props;
  const t = useLazyTranslate();
  const panelId = React.useId();
  const [isWhole, setIsWhole] = React.useState(false);
  const code = writePlaygroundCode(block, values, isWhole ? 'file' : 'element');
  const html = highlightLines(code.replace(/\n$/, ''), 'Demo.tsx').join('\n');

  function getLink() {
    const query = writeQuery(block, values, location.search);
    return new URL(`${location.pathname}${query}#${block.id}`, location.href).href;
  }

  return (
    <div className="vt-demo-source" data-vt-copy>
      <div className="vt-demo-toolbar vt-js">
        <button
          type="button"
          className="vt-button"
          aria-expanded={isWhole}
          aria-controls={panelId}
          onClick={() => setIsWhole(!isWhole)}
        >
          <Icon name="code" />
          <span>{t(isWhole ? 'demo.hideSource' : 'demo.showSource')}</span>
        </button>
        <div className="vt-demo-actions">
          <CopyButton label={t('code.copyCode')} text={code} />
          {block.moduleId && (
            <>
              <CopyButton icon="link" label={t('playground.copyLink')} text={getLink}>
                {t('playground.copyLink')}
              </CopyButton>
              <button type="button" className="vt-button" onClick={onReset}>
                <Icon name="reset" />
                {t('playground.reset')}
              </button>
            </>
          )}
        </div>
      </div>
      <div id={panelId} className="vt-demo-code">
        <Code html={html} lineNumbers={isWhole} />
      </div>
    </div>
  );
}
