'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { Icon } from '../icons/Icon.js';

function subscribe(onScroll: () => void) {
  window.addEventListener('scroll', onScroll, { passive: true });
  return () => window.removeEventListener('scroll', onScroll);
}

/** Appears once the reader is half a screen down, and takes the focus back up too. */
export function BackToTop(props: {
  target: React.RefObject<HTMLElement | null>;
}): React.JSX.Element {
  const t = useTranslate();
  const scrolled = React.useSyncExternalStore(
    subscribe,
    () => window.scrollY > window.innerHeight / 2,
    () => false,
  );

  function goToTop() {
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    props.target.current?.focus({ preventScroll: true });
    window.scrollTo({ top: 0, behavior: calm ? 'instant' : 'smooth' });
  }

  return (
    <button
      type="button"
      className="vt-back-to-top"
      aria-label={t('page.backToTop')}
      title={t('page.backToTop')}
      hidden={!scrolled}
      onClick={goToTop}
    >
      <Icon name="arrowUp" />
    </button>
  );
}
