'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import { clsx } from 'clsx';
import * as React from 'react';

export interface OverlayProps {
  open: boolean;
  anchor: HTMLElement;
  onClose(): void;
}

type Overlay = React.ComponentType<OverlayProps>;

interface OverlayButtonProps {
  label: string;
  popup: 'menu' | 'dialog';
  load(): Promise<Overlay>;
  className?: string;
  children: React.ReactNode;
}

type State =
  | { status: 'unloaded' | 'failed' }
  | { status: 'open' | 'closed'; Overlay: Overlay; anchor: HTMLElement };

/** A plain button for a Material UI menu or drawer, whose code loads when the reader heads for it. */
export function OverlayButton(props: OverlayButtonProps): React.JSX.Element {
  const { label, popup, load, className = 'vt-icon-button', children } = props;
  const t = useTranslate();
  const [state, setState] = React.useState<State>({ status: 'unloaded' });
  const preload = () => void load().catch(() => {});

  function open({ currentTarget: anchor }: React.MouseEvent<HTMLElement>) {
    load().then(
      (Overlay) => setState({ status: 'open', Overlay, anchor }),
      () => setState({ status: 'failed' }),
    );
  }

  return (
    <>
      <button
        type="button"
        className={clsx(className, 'vt-js')}
        aria-label={label}
        title={label}
        aria-haspopup={popup}
        aria-expanded={state.status === 'open'}
        onPointerEnter={preload}
        onFocus={preload}
        onBlur={() => state.status === 'failed' && setState({ status: 'unloaded' })}
        onClick={open}
      >
        {children}
      </button>
      {state.status === 'failed' && (
        <p className="vt-toast" role="alert">
          {t('shell.loadFailed')}
        </p>
      )}
      {'Overlay' in state && (
        <state.Overlay
          open={state.status === 'open'}
          anchor={state.anchor}
          onClose={() => setState({ ...state, status: 'closed' })}
        />
      )}
    </>
  );
}
