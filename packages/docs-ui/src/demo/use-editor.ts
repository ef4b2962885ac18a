'use client';
import * as React from 'react';
import { browserOnly } from '../base/browser-only.js';

const loadEditor = browserOnly(
  typeof window === 'undefined' ? undefined : () => import('./editor/editor.js'),
);

export interface EditorLoader {
  editor?: typeof import('./editor/editor.js');
  failed: boolean;
  load(): void;
}

/** The editor and its transpiler, which only a reader who edits downloads. */
export function useEditor(): EditorLoader {
  const [state, setState] = React.useState<Omit<EditorLoader, 'load'>>({ failed: false });
  function load() {
    loadEditor().then(
      (editor) => setState({ editor, failed: false }),
      () => setState({ failed: true }),
    );
  }
  return { ...state, load };
}
