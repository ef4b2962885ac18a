import { getTerms } from '@vitrine/docs-core/search';
import { z } from 'zod';
import { text, type KeySchema } from '../base/schemas.js';

const phrase = text.refine(
  (value) => getTerms(value).length > 0,
  'must have a word that search reads, which "the", "how" and punctuation are not',
);

export const searchSchema: KeySchema<'search'> = z.strictObject({
  synonyms: z
    .array(z.array(phrase).min(2, "must list at least two, such as ['pin', 'freeze']"))
    .default([])
    .describe('Groups of words or short phrases that each find the others, in any language.'),
});
