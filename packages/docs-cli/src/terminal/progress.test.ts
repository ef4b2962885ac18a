import { afterEach, expect, it, vi } from 'vitest';
import { createSteps } from './progress.js';

const { isTTY } = process.stdout;
afterEach(() => {
  process.stdout.isTTY = isTTY;
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function runSteps(onTerminal) {
  let text = '';
  process.stdout.isTTY = onTerminal;
  vi.useFakeTimers();
  vi.spyOn(process.stdout, 'write').mockImplementation((chunk) => Boolean((text += chunk)));
  vi.spyOn(console, 'log').mockImplementation((line) => void (text += `${line}\n`));
  const steps = createSteps();
  steps.start('Bundling');
  vi.advanceTimersByTime(2000);
  steps.start('Rendering');
  steps.progress(1, 4);
  steps.end();
  expect(vi.getTimerCount()).toBe(0);
  return text;
}

it('shows the time of a step on a terminal, and a bar where it can count', () => {
  expect(runSteps(true)).toMatch(/Bundling\n.* 2 s\r.*Rendering\n.*━+·+ 1\/4/s);
});

it('prints one line for each step anywhere else', () => {
  expect(runSteps(false)).toMatch(/^[^\r\n]*Bundling\n[^\r\n]*Rendering\n$/);
});
