import { z } from 'zod';

type Key<Value> = z.ZodType<Value>;

// In `meta`, `expected` completes "must be", and `example` is a value as an author writes it.
const text = z.string().trim().optional().meta({ expected: 'text' });
const flag = z.boolean().optional().meta({ expected: 'true or false', example: 'true' });
const number = z.number().optional().meta({ expected: 'a number', example: '2' });
const list = z
  .union([z.string(), z.array(z.string())])
  .transform((value) => String(value).split(/[,，、]/))
  .transform((items) => [...new Set(items.map((item) => item.trim()).filter(Boolean))]);
const names = list.default([]).meta({ expected: 'a list of names' });
const phrases = list.optional().meta({ expected: 'a list of words or phrases' });

/** The keys that Vitrine reads. A schema gets a value as its text first, and failing that as YAML reads it. */
const KEYS = {
  title: text.meta({ example: '"Getting started"' }) as Key<string | undefined>,
  description: text.meta({ example: '"What the page covers."' }) as Key<string | undefined>,
  components: names.meta({ example: 'Button, Menu' }) as Key<string[]>,
  hooks: names.meta({ example: 'useMenu, useTabs' }) as Key<string[]>,
  keywords: phrases.meta({ example: 'freeze, sticky column' }) as Key<string[] | undefined>,
  tabs: flag as Key<boolean | undefined>,
  disableAd: flag as Key<boolean | undefined>,
  slug: text.meta({ example: '/guides/setup' }) as Key<string | undefined>,
  draft: flag as Key<boolean | undefined>,
  sidebar_position: number as Key<number | undefined>,
  sidebar_label: text.meta({ example: 'Setup' }) as Key<string | undefined>,
  sidebar_hidden: flag as Key<boolean | undefined>,
  strayMdxWarning: flag as Key<boolean | undefined>,
};

/** Those keys, and any others that a page has. */
export const frontMatterSchema: z.ZodObject<typeof KEYS, z.core.$loose> = z.looseObject(KEYS);
