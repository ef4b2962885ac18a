import { checkSite, formatDiagnostics, type TranslationStatus } from '@vitrine/docs-content';
import { createApiSteps } from '../terminal/api-progress.js';
import { logStep, plural } from '../terminal/log.js';
import { createSteps } from '../terminal/progress.js';
import type { CheckOptions } from './options.js';
import { judge, labelSeverity, logVerdict } from './verdict.js';

function describeShare({ translated, total }: TranslationStatus['pages'], noun: string) {
  // Rounded down, so that 100% means all.
  const percent = total === 0 ? 100 : Math.floor((translated / total) * 100);
  return `${translated} of ${plural(total, noun)} (${percent}%)`;
}

/** The check that needs no build. It gives whether the site passed. */
export async function checkFiles({ root, only, json, strict }: CheckOptions): Promise<boolean> {
  const steps = json ? undefined : createSteps();
  steps?.start('Checking the content');
  const api = steps && createApiSteps(steps);
  function onProgress(done: number, total: number) {
    if (api?.finish()) steps?.start('Checking the pages');
    if (done < total) steps?.progress(done, total);
    else steps?.start('Checking the links, and the types of the demos');
  }
  const result = await checkSite({ root, only, onProgress, onApiProgress: api?.show }).finally(
    steps?.end,
  );
  const verdict = judge(result.findings, strict);
  if (json) {
    console.log(JSON.stringify({ ...verdict, ...result }, null, 2));
    return verdict.ok;
  }

  for (const finding of result.findings) {
    console.log(`${labelSeverity(finding.severity)} ${formatDiagnostics([finding])}`);
  }
  for (const { language, pages, strings } of result.translations) {
    const shares = `${describeShare(pages, 'page')}, ${describeShare(strings, 'string')}`;
    logStep(`Translated into ${language}: ${shares}`);
  }
  const { pages, links, demos } = result.counts;
  logVerdict(
    verdict,
    `${plural(pages, 'page')}, ${plural(links, 'link')} and ${plural(demos, 'demo')}`,
  );
  return verdict.ok;
}
