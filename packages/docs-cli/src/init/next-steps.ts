import { formatSteps, getRunningManager } from '../terminal/shell-steps.js';

export function describeNextSteps(target: string): string {
  const manager = getRunningManager();
  const steps = formatSteps(target, [`${manager} install`, `${manager} run dev`]);
  return `✓ Wrote a new site to ${target}\n\nTo see it:\n\n${steps}`;
}
