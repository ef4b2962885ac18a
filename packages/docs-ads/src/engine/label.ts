import type { AdRules, AdView } from './state.js';

/** Names what is really shown: a fallback is never credited to the network. */
export function labelOf({ kind }: AdView, { source, placement, layout }: AdRules): string {
  if (kind === 'house' || kind === 'appeal') return `${kind}-${placement}-${layout}`;
  const name = (source.type !== 'house' && source.name) || source.type;
  // A script's markup keeps its image, whichever layout the visit drew.
  return `${name}-${placement}-${source.type === 'script' ? 'image' : layout}`;
}
