import type { ApiExport } from '../model.js';

/** What an export's kind decides about its page. */
export type Description = Pick<ApiExport, 'sections' | 'signature' | 'element' | 'ref' | 'shared'>;
