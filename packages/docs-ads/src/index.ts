export { AdSlot, type AdSlotProps } from './slot/AdSlot.js';
export type { AdOptions } from './engine/options.js';
export type {
  AdDisplay,
  AdEvent,
  AdLayout,
  AdSource,
  FeedSource,
  HouseAd,
  HouseSource,
  ScriptSource,
} from './types.js';
