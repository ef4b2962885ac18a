import type { Options } from '../arguments.js';
import { formatReport } from '../report/format-report.js';
import { summarize } from '../report/summarize.js';
import { toSafeJson } from '../terminal/safe-text.js';

export async function report({ data, json }: Options): Promise<void> {
  const summary = await summarize(data);
  console.log(json ? toSafeJson(summary, 2) : `Data in ${data}\n\n${formatReport(summary)}`);
}
