import type { Dictionary } from '../types.js';
import { compiledEn } from './compiled/en.js';
import { compiledZh } from './compiled/zh.js';
import { en } from './en.js';
import { lazyEn } from './lazy/en.js';
import { lazyZh } from './lazy/zh.js';
import { zh } from './zh.js';

/** Later ones are merged over earlier ones. */
export const BUILT_IN: Dictionary[] = [
  { en, zh },
  { en: compiledEn, zh: compiledZh },
  { en: lazyEn, zh: lazyZh },
];

/** Every built-in string, by its key. A dictionary that satisfies it is complete. */
export type BuiltInMessages = typeof en & typeof compiledEn & typeof lazyEn;
