'use client';

import createCache, { type EmotionCache } from '@emotion/cache';
import { CacheProvider, withEmotionCache } from '@emotion/react';
import rtlPlugin from '@mui/stylis-plugin-rtl';
import * as React from 'react';
import { prefixer } from 'stylis';

const RTL_PLUGINS = [prefixer, rtlPlugin];
const cachesByHead = new WeakMap<HTMLElement, Map<string, EmotionCache>>();
/** For each cache of ours, the app's own that it stands in for. */
const appCaches = new WeakMap<EmotionCache, EmotionCache>();

function getCache(outer: EmotionCache, rtl: boolean, container: HTMLElement | undefined) {
  const appCache = appCaches.get(outer) ?? outer;
  const ownHead = typeof document === 'undefined' ? undefined : document.head;
  const head = container?.ownerDocument.head ?? ownHead;
  const inFrame = head !== ownHead;
  if (!rtl && !inFrame) return appCache;

  // A cache claims the page's server-rendered styles of its key, so frames have keys of their own.
  const key = `vt${inFrame ? '-frame' : ''}${rtl ? '-rtl' : ''}`;
  // Never shared on a server: a cache emits each style once, and every response needs them all.
  const caches = (head && cachesByHead.get(head)) ?? new Map<string, EmotionCache>();
  if (head) cachesByHead.set(head, caches);
  const cache =
    caches.get(key) ??
    createCache({
      key,
      container: head,
      nonce: appCache.nonce,
      stylisPlugins: rtl ? RTL_PLUGINS : undefined,
    });
  caches.set(key, cache);
  appCaches.set(cache, appCache);
  return cache;
}

interface StyleScopeProps {
  rtl: boolean;
  container: HTMLElement | undefined;
  children: React.ReactNode;
}

/**
 * Picks the Emotion cache: the app's own, unless styles must be mirrored or go to another document.
 * The tree is the same either way, so that a change of direction keeps the children's state.
 */
export const StyleScope: React.ComponentType<StyleScopeProps> = withEmotionCache(
  function StyleScope({ rtl, container, children }: StyleScopeProps, outer: EmotionCache) {
    const cache = React.useMemo(() => getCache(outer, rtl, container), [outer, rtl, container]);
    return <CacheProvider value={cache}>{children}</CacheProvider>;
  },
);
