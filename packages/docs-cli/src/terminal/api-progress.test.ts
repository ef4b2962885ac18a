import { afterEach, expect, it, vi } from 'vitest';
import { createApiSteps } from './api-progress.js';
import { createSteps } from './progress.js';

const { isTTY } = process.stdout;
afterEach(() => {
  process.stdout.isTTY = isTTY;
  vi.restoreAllMocks();
});

/** Reads 12 files and 12 exports, one a second, with no turn for a timer. */
function extract(onTerminal: boolean): string {
  let text = '';
  let now = 0;
  process.stdout.isTTY = onTerminal;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.spyOn(process.stdout, 'write').mockImplementation((chunk) => Boolean((text += chunk)));
  vi.spyOn(console, 'log').mockImplementation((line) => void (text += `${line}\n`));
  const steps = createSteps();
  const api = createApiSteps(steps);
  for (const step of ['reading', 'describing'] as const) {
    for (let done = 0; done < 12; done += 1, now += 1000)
      api.show({ step, done, total: step === 'describing' ? 12 : undefined });
  }
  steps.end();
  expect([api.finish(), api.finish()]).toEqual([true, false]);
  return text;
}

it('counts files, then exports, on a terminal', () => {
  expect(extract(true)).toMatch(/Reading.* 11 files {2}11 s\r.*Describing.*━+·+ 11\/12 {2}11 s/s);
});

it('prints a count every five seconds anywhere else', () => {
  expect(extract(false).split('\n')).toEqual([
    expect.stringContaining('Reading the types for the API reference'),
    '  5 files',
    '  10 files',
    expect.stringContaining('Describing the exports'),
    '  5/12',
    '  10/12',
    '',
  ]);
});
