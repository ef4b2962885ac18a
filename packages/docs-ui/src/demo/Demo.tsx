'use client';
import type { DemoBlock } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import { useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { DemoSourcePanel } from './DemoSourcePanel.js';
import { Stage } from './Stage.js';
import { useDemo } from './use-demo.js';
import { WithheldNote } from './WithheldNote.js';

export function Demo({ block }: { block: DemoBlock }): React.JSX.Element {
  const { id, name, options, variants, withheld } = block;
  const t = useTranslate();
  const frame = React.useRef<HTMLDivElement>(null);
  const [codeStyling] = useSetting('codeStyling');
  const variant = variants.find(({ styling }) => styling === codeStyling) ?? variants[0];
  const controller = useDemo(variant.moduleId, frame);
  // The stylesheet hides the server's render from a reader who chose one of these.
  const otherStylings = variants.slice(1).map(({ styling }) => styling);

  return (
    <div
      ref={frame}
      id={id}
      className="vt-demo vt-island"
      role="group"
      aria-label={t('demo.label', { name })}
      data-demo={name}
      data-file={variant.file}
      data-state={controller.state.status}
      data-bg={String(options.bg ?? 'outlined')}
      data-other-stylings={otherStylings.join(' ') || undefined}
    >
      {variant.moduleId ? (
        <Stage
          name={name}
          file={variant.file}
          moduleId={variant.moduleId}
          controller={controller}
          options={options}
          heights={variant.heights}
        />
      ) : (
        <WithheldNote note={withheld} />
      )}
      {(!options.hideToolbar || !variant.moduleId) && (
        <DemoSourcePanel block={block} variant={variant} frame={frame} controller={controller} />
      )}
    </div>
  );
}
