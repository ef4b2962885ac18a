'use client';
import type { PlaygroundBlock } from '@vitrine/docs-core';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { Stage } from '../demo/Stage.js';
import { useDemo } from '../demo/use-demo.js';
import { WithheldNote } from '../demo/WithheldNote.js';
import { CallLog } from './CallLog.js';
import { createCallLog } from './call-log.js';
import { ControlPanel } from './controls/ControlPanel.js';
import { createPlay } from './play.js';
import { PlaygroundSource } from './PlaygroundSource.js';
import { STYLES } from './styles.js';
import { useValues } from './use-values.js';

/** A component with a control for each prop, a log of its callbacks, and the code that gives what shows. */
export function Playground({ block }: { block: PlaygroundBlock }): React.JSX.Element {
  const { id, name, moduleId, controls, callbacks, options } = block;
  const t = useLazyTranslate();
  const frame = React.useRef<HTMLDivElement>(null);
  const controller = useDemo(moduleId, frame);
  const [state, dispatch] = useValues(block);
  const [log] = React.useState(createCallLog);
  const props = React.useMemo(
    () => ({ play: createPlay(block, state, dispatch, log.add) }),
    [block, state, dispatch, log],
  );

  // Another value may mend a crash.
  const restartIfStopped = React.useRef(() => {});
  React.useEffect(() => {
    restartIfStopped.current = () => controller.state.status === 'error' && controller.restart();
  });
  React.useEffect(() => void restartIfStopped.current(), [state.values]);

  function reset() {
    dispatch({ type: 'load' });
    log.clear();
    controller.restart();
  }

  return (
    <div
      ref={frame}
      id={id}
      className="vt-demo vt-island"
      role="group"
      aria-label={t('playground.label', { name })}
      data-component={name}
      data-playground={name}
      data-file={block.file}
      data-state={controller.state.status}
    >
      <style href="vt-playground" precedence="vt-playground">
        {STYLES}
      </style>
      {moduleId ? (
        <div className="vt-playground-body" data-bg={String(options.bg ?? 'playground')}>
          <Stage
            {...{ name, moduleId, controller, options, props }}
            file={block.file}
            heights={block.heights}
          />
          {controls.length > 0 && (
            <ControlPanel
              controls={controls}
              values={state.values}
              onChange={(control, value) => dispatch({ type: 'set', control, value })}
            />
          )}
          {callbacks.length > 0 && <CallLog log={log} />}
        </div>
      ) : (
        <WithheldNote note={block.withheld} />
      )}
      <PlaygroundSource block={block} values={state.values} onReset={reset} />
    </div>
  );
}
