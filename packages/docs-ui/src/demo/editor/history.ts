import type { DemoFile } from '@vitrine/docs-core';

const MOST_STEPS = 200;

export interface Snapshot {
  text: string;
  selection: [number, number];
}

export interface History {
  undo: Snapshot[];
  redo: Snapshot[];
  /** Set while the reader types or deletes a word, which is undone as one. */
  burst?: { kind: string; caret: number };
}

/**
 * By the version of the file that it led to. The browser's own history would go with the field, and
 * this lasts as long as the edit does.
 */
export const histories: WeakMap<DemoFile, History> = new WeakMap();

export const NO_HISTORY: History = { undo: [], redo: [] };

/** Adds a change from `before` that leaves the caret at `caret`. `input` is its event, if it had one. */
export function record(
  { undo, burst }: History,
  before: Snapshot,
  caret: number,
  input?: Pick<InputEvent, 'inputType' | 'data'>,
): History {
  const kind = input?.inputType ?? '';
  const isKeystroke = /^(insertText|insertCompositionText|deleteContent\w+)$/.test(kind);
  const isAtCaret = before.selection.every((at) => at === burst?.caret);
  const continues = burst?.kind === kind && (isAtCaret || kind === 'insertCompositionText');
  return {
    undo: continues ? undo : [...undo.slice(1 - MOST_STEPS), before],
    redo: [],
    ...(isKeystroke && !/\s/.test(input?.data ?? '') && { burst: { kind, caret } }),
  };
}

/** One step back or forward from `present`, if there is one. */
export function travel(
  history: History,
  way: 'undo' | 'redo',
  present: Snapshot,
): { history: History; to: Snapshot } | undefined {
  const to = history[way].at(-1);
  const left = history[way].slice(0, -1);
  const { undo, redo } = history;
  return (
    to && {
      to,
      history:
        way === 'undo'
          ? { undo: left, redo: [...redo, present] }
          : { undo: [...undo, present], redo: left },
    }
  );
}
