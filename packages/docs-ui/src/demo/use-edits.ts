'use client';
import type { DemoFile } from '@vitrine/docs-core';
import * as React from 'react';

export interface Edits {
  /** All the files of the current language and styling, if the reader has changed any. */
  files?: DemoFile[];
  save(files: DemoFile[]): void;
  /** Drops those of every language and styling. */
  clear(): void;
}

/** The reader's edits of one demo. `key` names the language and styling that show now. */
export function useEdits(key: string): Edits {
  const [all, setAll] = React.useState<Record<string, DemoFile[]>>({});
  return {
    files: all[key],
    save: (files) => setAll({ ...all, [key]: files }),
    clear: () => setAll({}),
  };
}
