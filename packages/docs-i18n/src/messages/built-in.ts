import type { Dictionary } from '../types.js';
import { en } from './en.js';
import { zh } from './zh.js';

export const BUILT_IN: Dictionary = { en, zh };
