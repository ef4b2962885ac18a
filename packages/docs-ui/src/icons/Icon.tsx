import * as React from 'react';

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export type IconName =
  | 'arrowUp'
  | 'check'
  | 'chevronDown'
  | 'close'
  | 'code'
  | 'copy'
  | 'edit'
  | 'error'
  | 'globe'
  | 'info'
  | 'link'
  | 'lock'
  | 'menu'
  | 'monitor'
  | 'moon'
  | 'more'
  | 'repository'
  | 'reset'
  | 'search'
  | 'settings'
  | 'success'
  | 'sun'
  | 'warning';

/** Strokes on a grid of 20. */
export const PATHS: Record<IconName, string> = {
  arrowUp: 'M10 16V4M5 9l5-5 5 5',
  check: 'M4.5 10.5l3.5 3.5 7.5-8',
  chevronDown: 'M6 8l4 4 4-4',
  close: 'M5 5l10 10M15 5L5 15',
  code: 'M7 6l-4 4 4 4M13 6l4 4-4 4',
  copy: 'M9 7h6a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2M13 4.5A2 2 0 0 0 11 3H5a2 2 0 0 0-2 2v6a2 2 0 0 0 1.5 2',
  edit: 'M3.5 16.5l.8-3.6 9-9a2 2 0 0 1 2.8 2.8l-9 9zM12 5.2l2.8 2.8',
  error: 'M7 2.5h6L17.5 7v6L13 17.5H7L2.5 13V7zM10 6.5v4M10 13.5v0',
  globe: `${circle(10, 10, 7.5)}M2.5 10h15M10 2.5c4 4 4 11 0 15c-4-4-4-11 0-15`,
  info: `${circle(10, 10, 7.5)}M10 9.5v4M10 6.5v0`,
  link: 'M8 12l4-4M9 5.5l1.2-1.2a3.9 3.9 0 0 1 5.5 5.5L14.5 11M11 14.5l-1.2 1.2a3.9 3.9 0 0 1-5.5-5.5L5.5 9',
  lock: 'M6 9h8a2 2 0 0 1 2 2v4a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-4a2 2 0 0 1 2-2M7 9V6a3 3 0 0 1 6 0v3',
  menu: 'M3 6h14M3 10h14M3 14h14',
  monitor: 'M4.5 4h11a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2h-11a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M7 17h6',
  moon: 'M16.8 11.8A7 7 0 1 1 8.2 3.2a6.2 6.2 0 0 0 8.6 8.6',
  more: `${circle(4.5, 10, 0.6)}${circle(10, 10, 0.6)}${circle(15.5, 10, 0.6)}`,
  repository: `${circle(6, 4.5, 2)}${circle(6, 15.5, 2)}${circle(14.5, 6.5, 2)}M6 6.5v7M14.5 8.5c0 3.5-8.5 1.5-8.5 5`,
  reset: 'M3.8 8a6.5 6.5 0 1 1 .2 4.5M3.5 3.5V8H8',
  search: `${circle(9, 9, 5.5)}M13 13l4 4`,
  settings: `${circle(12.5, 6, 2.2)}${circle(7.5, 14, 2.2)}M3 6h7M15 6h2M3 14h2M10 14h7`,
  success: `${circle(10, 10, 7.5)}M7 10.3l2 2 4-4.3`,
  sun: `${circle(10, 10, 3.2)}M10 2v1.5M10 16.5V18M2 10h1.5M16.5 10H18M4.3 4.3l1 1M14.7 14.7l1 1M4.3 15.7l1-1M14.7 5.3l1-1`,
  warning: 'M10 3l7.8 13.5H2.2zM10 8.5v3.3M10 14.2v0',
};

/** A decoration: whatever holds it has the name. */
export function Icon({ name }: { name: IconName }): React.JSX.Element {
  return (
    <svg className="vt-icon" data-icon={name} viewBox="0 0 20 20" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
