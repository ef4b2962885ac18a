export { AdSlot } from './slot/AdSlot.js';
export type { AdSlotProps } from './slot/props.js';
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
