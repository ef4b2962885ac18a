import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { KnownFinding } from '@vitrine/docs-content/config';
import type axe from 'axe-core';
import type { Page } from 'playwright-core';
import type { Problem } from './finding.js';
import type { Visit } from './plan.js';

export const WCAG_22_AA: string[] = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

interface Audit {
  tags: string[];
  known: KnownFinding[];
  /** The whole document, its article, or some of its frames. */
  scope: 'document' | 'article' | number[];
}

/** Runs in the page. */
async function audit({ tags, known, scope }: Audit): Promise<Problem[]> {
  for (const animation of document.getAnimations()) {
    if (animation.playbackRate && animation.effect?.getComputedTiming().endTime !== Infinity) {
      animation.finish();
    }
  }
  const frames = window.vitrineCheck?.frames() ?? [];
  const include = Array.isArray(scope)
    ? frames.filter((_, index) => scope.includes(index))
    : [(scope === 'article' && document.querySelector('main')) || document.documentElement];
  // Next's development tools are no part of the site.
  const exclude = [
    'nextjs-portal',
    ...(scope === 'document' ? [] : ['code .line:not(.vt-stage *)']),
  ];
  const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(
    { include, exclude },
    {
      runOnly: tags,
      resultTypes: ['violations'],
      elementRef: true,
      iframes: false,
      preload: false,
    },
  );

  return violations.flatMap(({ id, help, nodes }) =>
    nodes.map(({ element, target, html, any, all, none }) => {
      const frame = frames.findIndex((each) => element && each.contains(element));
      return {
        kind: 'axe' as const,
        rule: id,
        message: help,
        selector: target.join(' '),
        html: html.slice(0, 240),
        hint: [...none, ...all, ...any][0]?.message,
        frame: frame === -1 ? undefined : frame,
        known: known.flatMap((entry, index) =>
          'rule' in entry && entry.rule === id && element?.matches(entry.selector) ? index : [],
        ),
      };
    }),
  );
}

/** Violations of WCAG 2.2 AA, one for each element, in the page and in its demos' iframes. */
export async function findViolations(
  page: Page,
  { thorough, styling, targets }: Visit,
  known: KnownFinding[],
): Promise<Problem[]> {
  const frames = targets.map(({ frame }) => frame);
  const scope = styling ? frames : thorough ? 'document' : 'article';
  // At the top, nothing lies under the app bar, where it would count as a covered target.
  await page.evaluate(`scrollTo({ top: 0, behavior: 'instant' }); ${SOURCE}; undefined`);
  const problems = await page.evaluate(audit, { tags: WCAG_22_AA, known, scope } satisfies Audit);

  for (const child of page.mainFrame().childFrames()) {
    if (child.url() !== 'about:srcdoc') continue;
    const frame = await page.evaluate(
      (iframe) => window.vitrineCheck.frames().findIndex((each) => each.contains(iframe)),
      await child.frameElement(),
    );
    if (!frames.includes(frame)) continue;
    await child.evaluate(`${SOURCE}; undefined`);
    const whole: Audit = { tags: WCAG_22_AA, known, scope: 'document' };
    problems.push(...(await child.evaluate(audit, whole)).map((each) => ({ ...each, frame })));
  }
  return problems;
}
