import { z } from 'zod';

type Key<Value> = z.ZodType<Value>;

// In `meta`, `expected` completes "must be", and `example` is a value as an author writes it.
const text = z.string().trim().optional().meta({ expected: 'text' });
const flag = z.boolean().optional().meta({ expected: 'true or false', example: 'true' });
const names = z
  .union([z.string(), z.array(z.string())])
  .transform((value) => String(value).split(/[,，]/))
  .transform((list) => [...new Set(list.map((name) => name.trim()).filter(Boolean))])
  .default([])
  .meta({ expected: 'a list of names' });

/** The keys that Vitrine reads. A schema gets a value as its text first, and failing that as YAML reads it. */
const KEYS = {
  title: text.meta({ example: '"Getting started"' }) as Key<string | undefined>,
  description: text.meta({ example: '"What the page covers."' }) as Key<string | undefined>,
  components: names.meta({ example: 'Button, Menu' }) as Key<string[]>,
  hooks: names.meta({ example: 'useMenu, useTabs' }) as Key<string[]>,
  tabs: flag as Key<boolean | undefined>,
  disableAd: flag as Key<boolean | undefined>,
};

/** Those keys, and any others that a page has. */
export const frontMatterSchema: z.ZodObject<typeof KEYS, z.core.$loose> = z.looseObject(KEYS);
