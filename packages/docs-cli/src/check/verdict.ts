import colors from 'picocolors';
import { logDone, plural } from '../terminal/log.js';

export interface Verdict {
  ok: boolean;
  errors: number;
  warnings: number;
}

export function judge(findings: { severity: 'error' | 'warning' }[], strict: boolean): Verdict {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const warnings = findings.length - errors;
  return { ok: errors === 0 && !(strict && warnings > 0), errors, warnings };
}

/** The last line of a check. `checked` says what it looked at. */
export function logVerdict({ ok, errors, warnings }: Verdict, checked: string): void {
  const seconds = (performance.now() / 1000).toFixed(1);
  const line = `Checked ${checked} in ${seconds} s: ${plural(errors, 'error')}, ${plural(warnings, 'warning')}`;
  if (ok) logDone(line);
  else console.log(`${colors.red('✗')} ${line}`);
}

export function labelSeverity(severity: 'error' | 'warning'): string {
  return severity === 'error' ? colors.red(severity) : colors.yellow(severity);
}
