'use client';
import type { DemoBlock, DemoFile } from '@vitrine/docs-core';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useDocs } from '../../context/docs-context.js';
import { PhoneView } from './PhoneView.js';
import { useFullScreen } from './use-full-screen.js';

interface DemoViewsProps {
  block: DemoBlock;
  moduleId: string;
  frame: React.RefObject<HTMLElement | null>;
  edited?: DemoFile[];
  /** Changes when the demo is reset. */
  run?: number;
}

/** On the grid of `Icon`, whose paths every page loads. */
const PATHS = {
  phone: 'M7 2.5h6a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-11a2 2 0 0 1 2-2M9 14.5h2',
  expand: 'M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4',
  shrink: 'M3.5 7.5h4v-4M12.5 3.5v4h4M16.5 12.5h-4v4M7.5 16.5v-4h-4',
};

interface ViewButtonProps extends React.ComponentProps<'button'> {
  icon: keyof typeof PATHS;
  label: string;
}

function ViewButton({ icon, label, ...props }: ViewButtonProps) {
  return (
    <button type="button" className="vt-icon-button" aria-label={label} title={label} {...props}>
      <svg className="vt-icon" data-icon={icon} viewBox="0 0 20 20" aria-hidden>
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}

/** The toolbar's buttons for a phone's width and for full screen. The demo stays mounted through both. */
export function DemoViews(props: DemoViewsProps): React.JSX.Element {
  const { block, moduleId, frame, edited, run } = props;
  const t = useLazyTranslate();
  const { frameUrl } = useDocs().host;
  const [full, setFull] = useFullScreen(frame);
  /** Set while the phone view is in it. */
  const [stage, setStage] = React.useState<Element>();

  function togglePhone({ currentTarget: button }: React.MouseEvent) {
    const own = frame.current?.querySelector('.vt-stage') ?? undefined;
    own?.toggleAttribute('data-phone', !stage);
    flushSync(() => setStage(stage ? undefined : own));
    for (const element of [own, button.closest('.vt-demo-toolbar')]) {
      element?.scrollIntoView({ block: 'nearest' });
    }
  }

  return (
    <>
      {frameUrl && (
        <ViewButton
          icon="phone"
          label={t('demo.phone')}
          aria-pressed={Boolean(stage)}
          onClick={togglePhone}
        />
      )}
      <ViewButton
        icon={full ? 'shrink' : 'expand'}
        label={t(full ? 'demo.leaveFullScreen' : 'demo.fullScreen')}
        onClick={() => setFull(!full)}
      />
      {frameUrl &&
        stage &&
        createPortal(
          <PhoneView
            moduleId={moduleId}
            run={run}
            url={frameUrl}
            name={block.name}
            options={block.options}
            files={edited}
          />,
          stage,
        )}
    </>
  );
}
