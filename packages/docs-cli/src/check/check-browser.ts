import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { compileSite, loadConfig } from '@vitrine/docs-content';
import { logStep, plural } from '../terminal/log.js';
import { createSteps } from '../terminal/progress.js';
import { collectFindings, findUnmatched } from './browser/collect-findings.js';
import { formatFindings } from './browser/format-findings.js';
import { connectTo, serveBuild } from './browser/open-server.js';
import { planVisits } from './browser/plan.js';
import { HEIGHTS_FILE, recordHeights } from './browser/record-heights.js';
import { runVisits } from './browser/run-visits.js';
import type { CheckOptions } from './options.js';
import { judge, logVerdict } from './verdict.js';

const STEP_LIMIT_MS = 60_000;
/** A development server compiles each demo when it is first asked for. */
const SERVER_STEP_LIMIT_MS = 300_000;

/** The check that runs the site. It gives whether the site passed. */
export async function checkBrowser(options: CheckOptions): Promise<boolean> {
  const { url, json } = options;
  const log = json ? () => {} : logStep;
  const site = await compileSite({ root: options.root });
  const root = realpathSync(options.root);
  const { known } = (await loadConfig(root)).check;
  const visits = planVisits(site, { ...options, root });
  const files = new Set(visits.flatMap(({ targets }) => targets.map(({ file }) => file)));
  const counts = { pages: visits.filter(({ styling }) => !styling).length, demos: files.size };
  const checked = `${plural(counts.pages, 'page')} and ${plural(counts.demos, 'demo')}`;

  const { origin, close } = await (url ? connectTo(url) : serveBuild(root, site, visits));
  const steps = json ? undefined : createSteps();
  steps?.start(`Opening ${checked} in Chromium`);
  const outcomes = await runVisits(
    visits,
    { ...options, origin, known, limit: url ? SERVER_STEP_LIMIT_MS : STEP_LIMIT_MS },
    steps?.progress,
  )
    .finally(steps?.end)
    .finally(close);

  const isFull = options.only.length === 0 && options.sample === undefined;
  const result = collectFindings(outcomes, known);
  // Withheld demos do not run, so what belongs to them is not seen, and must not count as gone.
  const sawAll = isFull && site.withheldCount === 0;
  const findings = [...result.findings, ...(sawAll ? findUnmatched(result.known) : [])];
  const verdict = judge(findings, options.strict);
  if (!json) for (const line of formatFindings(findings)) console.log(line);

  const knownCount = result.known.reduce((sum, { count }) => sum + count, 0);
  if (knownCount > 0) log(`Let pass ${plural(knownCount, 'finding')} that check.known lists`);
  if (options.screenshots) log(`Saved the screenshots in ${options.screenshots}`);
  if (options.recordHeights) {
    const measured = outcomes.flatMap(({ heights }) => heights);
    recordHeights(root, measured, (file) =>
      sawAll ? !files.has(file) : isFull && !existsSync(join(root, file.replace(/#[^/]*$/, ''))),
    );
    log(`Recorded the heights of ${plural(new Map(measured).size, 'demo')} in ${HEIGHTS_FILE}`);
  }

  if (json) console.log(JSON.stringify({ ...verdict, ...result, findings, counts }, null, 2));
  else logVerdict(verdict, checked);
  return verdict.ok;
}
