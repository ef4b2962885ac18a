import { expect, it } from 'vitest';
import { DEMO_MESSAGE } from '../project/site-data.js';
import { createDemoLog } from './demo-log.js';

const notice = (name: string) => `***\nNo key.\nIt is for ${name}.\nGet one.\n***`;

it('lists a message once, and a notice once with each of its subjects', () => {
  const log = createDemoLog();
  for (const message of [
    notice('b'),
    'A.tsx\n  Hint',
    notice('a'),
    'B.tsx\n  Hint',
    notice('b'),
    'A.tsx\n  Hint',
    notice('c'),
  ]) {
    expect(log.take(DEMO_MESSAGE + JSON.stringify(message))).toBe(true);
  }
  expect(log.take('A line of Next')).toBe(false);
  expect(log.list().join('|')).toBe(
    '***|No key.|It is for a.|It is for b.|It is for c.|Get one.|***|A.tsx|  Hint|B.tsx|  Hint',
  );
});
