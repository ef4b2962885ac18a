'use client';
import * as React from 'react';
import type { SlotProps, Slots } from './client-config.js';
import { useDocs } from './docs-context.js';

/** A part of the shell, handed to the site's own component for it where there is one. */
export function Slot({ name, children }: SlotProps & { name: keyof Slots }): React.ReactNode {
  const Replacement = useDocs().client.slots?.[name];
  return Replacement ? <Replacement>{children}</Replacement> : children;
}
