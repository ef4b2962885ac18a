'use client';
import type { DemoFile } from '@vitrine/docs-core';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { useDocs } from '../../context/docs-context.js';
import type { LoadedModule } from '../../context/host.js';
import { Icon } from '../../icons/Icon.js';
import { CrashBoundary } from '../CrashBoundary.js';
import { watchUncaughtErrors } from '../uncaught-errors.js';
import { createRun } from './create-run.js';
import type { Problem } from './problem.js';
import { runFiles } from './run-files.js';

type Component = LoadedModule['default'];

interface EditRunnerProps {
  moduleId: string;
  files: DemoFile[];
  /** Shows a component in place of the demo's own, or with none, its own again. */
  show(moduleId: string, Component?: Component): void;
}

/** Long enough for a burst of typing to run once. */
const PAUSE_MS = 200;

/** Runs edited files as they change. It renders what is wrong with them, while the last good render stays. */
export function EditRunner({ moduleId, files, show }: EditRunnerProps): React.JSX.Element {
  const t = useLazyTranslate();
  const { host } = useDocs();
  const [problem, setProblem] = React.useState<Problem>();
  const shown = React.useRef<Component>(undefined);

  React.useEffect(() => () => show(moduleId), [show, moduleId]);

  React.useEffect(() => {
    let current = true;

    function replace(Component?: Component) {
      shown.current = Component;
      show(moduleId, Component);
    }

    async function run() {
      const scope = await host.loadScope?.(moduleId).catch(() => undefined);
      if (!current) return;
      if (!scope) return setProblem({ message: t('demo.editorFailed') });

      const edit = createRun(moduleId, t, (found) => current && setProblem(found));
      setProblem(undefined);
      let Edited: Component;
      try {
        Edited = runFiles(files, scope, edit, t);
      } catch (error) {
        return edit.report(error);
      }
      const lastGood = shown.current;
      function fallBack(error: unknown) {
        edit.report(error);
        replace(lastGood);
      }
      replace(function Guarded() {
        // Before the edit's own effects.
        React.useInsertionEffect(() => watchUncaughtErrors(edit), []);
        return (
          <CrashBoundary onCrash={fallBack}>
            <Edited />
          </CrashBoundary>
        );
      });
    }

    const timer = setTimeout(run, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [host, moduleId, files, show, t]);

  const { file, line, message } = problem ?? {};
  return (
    <div className="vt-edit-problem" role="status">
      {problem && (
        <>
          <Icon name="error" />
          <p>
            {file && <b>{line ? t('demo.errorAt', { file, line }) : file}</b>}{' '}
            <samp dir="auto">{message}</samp>
          </p>
        </>
      )}
    </div>
  );
}
