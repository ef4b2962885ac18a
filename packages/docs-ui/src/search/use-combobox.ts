'use client';
import * as React from 'react';
import { useDocs } from '../context/docs-context.js';
import { groupByPage, type Option, type OptionGroup } from './options.js';
import { useGoTo } from './use-go-to.js';
import { useResults, type Results, type Scope } from './use-results.js';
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
  scope: Scope;
  narrow(scope: Scope): void;
  move(step: number): number;
  enter(): void;
  choose(option: Option): void;
}

/** In pages. Each may cost a request, and a browser makes six at a time over HTTP/1.1. */
const FIRST_RESULTS = 6;
const MORE_RESULTS = 12;
const PREFETCH_AFTER_MS = 300;

const startWith = (query: string) => ({ query: query.trim(), limit: FIRST_RESULTS, index: 0 });

export function useCombobox(indexUrl: string, draft: Draft, close: () => void): Combobox {
  const { host } = useDocs();
  const goTo = useGoTo();
  const suggestions = useSuggestions();
  const [text, show] = React.useState(draft.query);
  const [{ query, limit, index }, setList] = React.useState(startWith(draft.query));
  const entered = React.useRef(draft.entered);
  const [scope, setScope] = React.useState<Scope>({});
  const found = useResults(indexUrl, query, limit, scope);

  const more = found.total - found.results.length;
  const pages = groupByPage(found.results);
  if (more > 0) pages.push({ options: [{ more }] });
  const groups = query ? pages : suggestions.groups;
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
    const last = options.length - 1;
    if ('more' in chosen) return setList({ query, limit: limit + MORE_RESULTS, index: last });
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
    ...{ text, query, found, groups, active, activate, show, type, choose, scope },
    narrow(next) {
      setScope(next);
      setList(startWith(query));
    },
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
