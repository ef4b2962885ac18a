import type { Control, PlaygroundBlock } from '@vitrine/docs-core';
import * as React from 'react';
import type { Play } from '../playground/play.js';

interface RatingProps {
  children?: string;
  size?: string;
  stars?: number;
  color?: string;
  pinned?: boolean;
  defaultOpen?: boolean;
  onPinnedChange?(pinned: boolean, event: unknown): void;
  onOpenChange?(details: { open: boolean }): void;
}

/** `pinned` is controlled, `open` is its own state, and fewer than no stars throw. */
function Rating({ size = 'medium', stars = 3, pinned, ...props }: RatingProps) {
  const [open, setOpen] = React.useState(props.defaultOpen ?? false);
  function toggle() {
    setOpen(!open);
    props.onOpenChange?.({ open: !open });
  }
  const style = { color: props.color, fontSize: size, padding: 8 };
  return (
    <div style={{ display: 'flex', gap: 8 }}>
      <button
        style={style}
        aria-pressed={pinned}
        onClick={(event) => props.onPinnedChange?.(!pinned, event)}
      >
        {props.children} {'★'.repeat(stars)}
      </button>
      <button style={style} aria-expanded={open} onClick={toggle}>
        More
      </button>
    </div>
  );
}

/** As the compiler writes a playground's module. */
export function RatingPlayground({ play }: Record<string, unknown>): React.ReactElement {
  return (play as Play)(Rating, {});
}

const CONTROLS: Control[] = [
  { name: 'children', kind: 'text', start: 'Rate', description: 'What stands before the stars.' },
  {
    name: 'size',
    kind: 'choice',
    options: ['small', 'medium', 'large'],
    default: 'medium',
    start: 'medium',
  },
  {
    name: 'placement',
    kind: 'choice',
    options: ['top-start', 'top-end', 'bottom-start', 'bottom-end'],
  },
  { name: 'color', kind: 'color', start: '' },
  { name: 'stars', kind: 'number', min: -1, max: 10, default: 3, start: 3 },
  { name: 'pinned', kind: 'boolean', start: false, follows: ['onPinnedChange'] },
  { name: 'open', kind: 'boolean', start: false, follows: ['onOpenChange'], setAs: 'defaultOpen' },
];

export function createPlayground(overrides: Partial<PlaygroundBlock> = {}): PlaygroundBlock {
  return {
    type: 'playground',
    name: 'Rating',
    id: 'Rating',
    moduleId: 'rating',
    options: {},
    controls: CONTROLS,
    fixed: {},
    callbacks: ['onPinnedChange', 'onOpenChange'],
    code: {
      before: "import { Rating } from '@acme/ui';\n\nexport default function Demo() {\n  return ",
      after: ';\n}\n',
      indent: '  ',
      tag: 'Rating',
      attributes: [],
    },
    ...overrides,
  };
}
