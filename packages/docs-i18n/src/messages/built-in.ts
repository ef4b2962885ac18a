import type { Dictionary } from '../types.js';
import { en } from './en.js';
import { zh } from './zh.js';

export const BUILT_IN: Dictionary = { en, zh };

/** Every built-in string, by its key. A dictionary that satisfies it is complete. */
export type BuiltInMessages = typeof en;
