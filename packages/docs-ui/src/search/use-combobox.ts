'use client';
import * as React from 'react';
import { useDocs } from '../context/docs-context.js';
import type { Option, OptionGroup } from './options.js';
import { useGoTo } from './use-go-to.js';
import { useResults, type Results } from './use-results.js';
import { useSuggestions } from './use-suggestions.js';

/** What the reader did before the dialog was there. */
export interface Draft {
  query: string;
  /** Whether they pressed Enter, which chooses the first result once there is one. */
  entered: boolean;
}

interface Combobox {
  query: string;
  found: Results;
  groups: OptionGroup[];
  /** -1 when there is no option. */
  active: number;
  activate(index: number): void;
  /** Searches for a text. `show` only puts it in the field, for a word still being composed. */
  type(text: string): void;
  show(text: string): void;
  text: string;
  move(step: number): number;
  enter(): void;
  choose(option: Option): void;
}

const FIRST_RESULTS = 8;
const MORE_RESULTS = 16;
const PREFETCH_AFTER_MS = 300;

const startWith = (query: string) => ({ query: query.trim(), limit: FIRST_RESULTS, index: 0 });

export function useCombobox(indexUrl: string, draft: Draft, close: () => void): Combobox {
  const { host } = useDocs();
  const goTo = useGoTo();
  const suggestions = useSuggestions();
  const [text, show] = React.useState(draft.query);
  const [{ query, limit, index }, setList] = React.useState(startWith(draft.query));
  const entered = React.useRef(draft.entered);
  const found = useResults(indexUrl, query, limit);

  const more = found.total - found.results.length;
  const results: Option[] = found.results.map((result) => ({ result }));
  if (more > 0) results.push({ more });
  const groups = query ? [{ options: results }] : suggestions.groups;
  const options = groups.flatMap((group) => group.options);
  const active = Math.min(index, options.length - 1);
  const option = options[active];
  const activate = (next: number) => setList({ query, limit, index: next });

  function type(next: string) {
    entered.current = false;
    show(next);
    if (next.trim() !== query) setList(startWith(next));
  }

  function choose(chosen: Option) {
    if ('query' in chosen) return type(chosen.query);
    if ('more' in chosen) return setList({ query, limit: limit + MORE_RESULTS, index: limit });
    suggestions.remember(query);
    close();
    goTo(chosen.result.href);
  }

  React.useEffect(() => {
    if (!entered.current || found.status === 'loading') return;
    entered.current = false;
    // Closing renders at once, which an effect may not do.
    if (query && option) queueMicrotask(() => choose(option));
  });

  const path = option && 'result' in option ? option.result.href.split('#')[0] : undefined;
  React.useEffect(() => {
    if (!path || !query) return;
    const timer = setTimeout(() => host.prefetch?.(path), PREFETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, [host, path, query]);

  return {
    ...{ text, query, found, groups, active, activate, show, type, choose },
    move(step) {
      const next = (active + step + options.length) % options.length || 0;
      activate(next);
      return next;
    },
    enter() {
      // What is listed answers an earlier query, and is not what the reader means.
      if (query && found.status === 'loading') entered.current = true;
      else if (found.status === 'failed' && query) found.retry();
      else if (option) choose(option);
    },
  };
}
