'use client';
import { parseDemoHash } from '@vitrine/docs-settings';
import * as React from 'react';
import { getHashTarget } from '../base/hash-target.js';

/** Whether a demo's whole source shows. A link such as `#Basic.tsx` opens it. */
export function useSourceOpen(
  frame: React.RefObject<HTMLElement | null>,
  initial: boolean,
): [boolean, (open: boolean) => void] {
  const [open, setOpen] = React.useState(initial);

  React.useEffect(() => {
    function openIfLinked() {
      if (parseDemoHash(location.hash) && getHashTarget() === frame.current) setOpen(true);
    }
    openIfLinked();
    window.addEventListener('hashchange', openIfLinked);
    return () => window.removeEventListener('hashchange', openIfLinked);
  }, [frame]);

  return [open, setOpen];
}
