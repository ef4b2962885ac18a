'use client';
import type { CodeBlock as CodeBlockModel } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { Code } from './Code.js';
import { CopyButton } from './CopyButton.js';

const COPIED_MS = 2000;

interface CodeBlockProps {
  block: CodeBlockModel;
  /** What makes the code the panel of a tab. */
  panelProps?: React.HTMLAttributes<HTMLElement>;
}

/** The source as written, without a shell's prompts. */
function readSource(pre: HTMLElement | null): string {
  const copy = pre?.cloneNode(true) as HTMLElement | undefined;
  copy?.querySelectorAll('.prompt').forEach((prompt) => prompt.remove());
  return copy?.textContent ?? '';
}

export function CodeBlock({ block, panelProps }: CodeBlockProps): React.JSX.Element {
  const t = useTranslate();
  const pre = React.useRef<HTMLPreElement>(null);
  return (
    <div className="vt-code vt-island" data-language={block.language} data-vt-copy>
      {block.title && (
        <div className="vt-code-head">
          <bdi className="vt-code-title">{block.title}</bdi>
        </div>
      )}
      <div {...panelProps}>
        <Code ref={pre} html={block.html} lineNumbers={block.lineNumbers} />
      </div>
      <CopyButton
        text={() => readSource(pre.current)}
        label={t('code.copyCode')}
        duration={COPIED_MS}
      />
    </div>
  );
}
