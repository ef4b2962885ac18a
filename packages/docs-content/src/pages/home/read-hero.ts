import { findNearest } from '@vitrine/docs-core';
import { z } from 'zod';
import type { KeyPath } from '../../base/diagnostics/diagnostic.js';
import type { FindLine } from '../front-matter-lines.js';
import type { FrontMatter } from '../parsed-page.js';
import type { Problems } from '../problems.js';

/** The top of a home page, as its front matter gives it. */
export interface Hero {
  title?: string;
  tagline?: string;
  actions?: { text: string; href: string }[];
  /** `src`, and the options of a demo. */
  demo?: { src: string; [option: string]: unknown };
  image?: string;
}

// Each message completes "must be".
const text = z.string('text').trim().min(1, 'text');
const action = z.strictObject({ text, href: text }, 'a "text" and an "href"');
const heroSchema = z.strictObject(
  {
    title: text.optional(),
    tagline: text.optional(),
    actions: z.array(action, 'a list').optional(),
    demo: z
      .preprocess(
        (value) => (typeof value === 'string' ? { src: value } : value),
        z.looseObject({ src: text }, "a file's name"),
      )
      .optional(),
    image: text.optional(),
  },
  'keys with values',
);

const EXAMPLES: Record<string, string> = {
  title: 'title: "Acme UI"',
  tagline: 'tagline: "React components."',
  actions: 'actions: [{ text: Get started, href: ./guide.md }]',
  demo: 'demo: Hero.tsx',
  image: 'image: ./hero.png',
};

/**
 * The hero of a page with `layout: home`, which is empty if it has none. Other tools use both keys
 * too, so any other layout, and its `hero`, is left alone.
 */
export function readHero(
  { frontMatter, findLine }: { frontMatter: FrontMatter; findLine: FindLine },
  problems: Problems,
): Hero | undefined {
  const { layout, hero } = frontMatter;
  if (layout !== 'home') {
    const isOurs = Object.keys(hero ?? {}).some((key) => /^(tagline|actions|demo)$/.test(key));
    const isSlip = typeof layout === 'string' && layout.toLowerCase() === 'home';
    if (isOurs || isSlip) {
      const key = isSlip ? 'layout' : 'hero';
      const hint = 'Write "layout: home" in the front matter of this file.';
      problems.warn('front-matter', findLine([key]), `The key "${key}" has no effect.`, hint);
    }
    return undefined;
  }

  const { data, error } = heroSchema.safeParse(hero === false ? {} : (hero ?? {}), {
    reportInput: true,
  });
  const fail = (at: KeyPath, cause: string, hint: string) => {
    const name = ['hero', ...at].join('.').replace(/\.(\d+)/, '[$1]');
    const message = `"${name}" in the front matter ${cause}.`;
    problems.error('front-matter', findLine(['hero', ...at]), message, hint);
  };
  for (const issue of error?.issues ?? []) {
    if (issue.code !== 'unrecognized_keys') {
      const example = EXAMPLES[String(issue.path[0])] ?? `hero: { ${EXAMPLES.title} }`;
      const cause = issue.input === undefined ? 'is missing' : `must be ${issue.message}`;
      fail(issue.path, cause, `Write it like this: ${example}`);
      continue;
    }
    const known = Object.keys((issue.path.length > 0 ? action : heroSchema).shape);
    for (const key of issue.keys) {
      const nearest = findNearest(key, known);
      const hint = nearest ? `Did you mean "${nearest}"?` : `The keys are: ${known.join(', ')}.`;
      fail([...issue.path, key], 'is not a known key', hint);
    }
  }
  if (data?.demo && data.image) fail(['image'], 'has no room beside a demo', 'Remove one of them.');
  return data ?? {};
}
