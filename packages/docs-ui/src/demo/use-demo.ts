'use client';
import * as React from 'react';
import { useDocs } from '../context/docs-context.js';
import { loadDemo, type LoadedDemo } from './load-demo.js';

export type DemoState =
  | { status: 'idle' }
  | { status: 'live'; demo: LoadedDemo; run: number }
  | { status: 'error'; cause: 'load' | 'crash'; error: unknown };

export interface DemoController {
  state: DemoState;
  /** Mounts it afresh, loading it first if that failed. */
  restart(): void;
  crash(error: unknown): void;
  canEdit: boolean;
  /** Shows an edit of a module in place of its own component, or with none, its own again. */
  show(moduleId: string, Component?: LoadedDemo['Component']): void;
}

/** How close to the screen a demo comes before its code loads. */
const NEAR = '300px 0px';

function useIsNear(frame: React.RefObject<HTMLElement | null>) {
  const [near, setNear] = React.useState(false);
  React.useEffect(() => {
    if (near || !frame.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNear(true),
      { rootMargin: NEAR },
    );
    observer.observe(frame.current);
    const load = () => setNear(true);
    window.addEventListener('beforeprint', load);
    return () => {
      observer.disconnect();
      window.removeEventListener('beforeprint', load);
    };
  }, [near, frame]);
  return near;
}

/** Loads a demo once its frame nears the screen, or for print. While a new module loads, the old stays. */
export function useDemo(
  moduleId: string | undefined,
  frame: React.RefObject<HTMLElement | null>,
): DemoController {
  const docs = useDocs();
  const near = useIsNear(frame);
  const [run, setRun] = React.useState(0);
  const [state, setState] = React.useState<DemoState>({ status: 'idle' });

  const [edit, setEdit] = React.useState<Pick<LoadedDemo, 'id' | 'Component'>>();
  const show = React.useCallback<DemoController['show']>(
    (id, Component) => setEdit(Component && { id, Component }),
    [],
  );
  // An edit may mend a demo that has stopped.
  const [triedEdit, setTriedEdit] = React.useState(edit);
  if (edit !== triedEdit) {
    setTriedEdit(edit);
    if (edit && state.status === 'error') setRun(run + 1);
  }

  React.useEffect(() => {
    if (!near || !moduleId) return;
    let wanted = true;
    loadDemo(docs, moduleId).then(
      // As a transition, a heavy first render gives way to the reader's input.
      (demo) => wanted && React.startTransition(() => setState({ status: 'live', demo, run })),
      (error) => wanted && setState({ status: 'error', cause: 'load', error }),
    );
    return () => {
      wanted = false;
    };
  }, [docs, near, moduleId, run]);

  return {
    state:
      state.status === 'live' && state.demo.id === edit?.id
        ? { ...state, demo: { ...state.demo, ...edit } }
        : state,
    canEdit: docs.host.loadScope !== undefined,
    show,
    restart: () => setRun(run + 1),
    crash: (error) => setState({ status: 'error', cause: 'crash', error }),
  };
}
