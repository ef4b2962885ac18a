import { formatDiagnostics, type Diagnostic } from '@vitrine/docs-content';
import { expect, it } from 'vitest';

const at = (file: string, line?: number, message = 'Wrong.'): Diagnostic => ({
  severity: 'error',
  file,
  line,
  message,
  hint: 'Fix it.',
});

it('lists each diagnostic once, by file and line', () => {
  const text = formatDiagnostics([at('b.md', 10), at('b.md', 2), at('a.md'), at('b.md', 2)]);
  expect(text).toBe(
    ['a.md', 'b.md:2', 'b.md:10'].map((place) => `${place}: Wrong.\n  Hint: Fix it.`).join('\n'),
  );
});

it("keeps an author's text from steering the terminal", () => {
  expect(formatDiagnostics([at('a\n.md', 1, '\u001b[2J\u202e列')])).toBe(
    'a\\n.md:1: \\u001b[2J\\u202e列\n  Hint: Fix it.',
  );
});
