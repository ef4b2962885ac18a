import { parseOptions } from '../parse-options.js';

export const DIFF_USAGE = `Usage: vitrine diff <old> <new> [options]

Lists what changed in a library's API, from its types. Each of the two is an entry file, an
installed package or a snapshot:

  npm install --no-save acme-old@npm:acme@latest
  vitrine diff acme-old ./src/index.ts

Options:
  --markdown   Print Markdown, for a changelog or a pull request
  --json       Print JSON
  --strict     Also fail on a change that may break, where the types cannot tell

It exits with 1 on a breaking change, with 2 when it cannot run, and otherwise with 0.`;

export interface DiffOptions {
  before: string;
  after: string;
  format: 'text' | 'markdown' | 'json';
  strict: boolean;
}

/** Nothing when the usage is asked for. */
export function parseDiffOptions(args: string[]): DiffOptions | undefined {
  const { values, positionals, refuse } = parseOptions('diff', args, {
    markdown: { type: 'boolean' },
    json: { type: 'boolean' },
    strict: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  });
  if (values.help) return undefined;
  const [before, after, extra] = positionals;
  if (!before || !after) throw refuse('Name the old release and the new one.');
  if (extra !== undefined) throw refuse(`"${extra}" is one argument too many.`);
  if (values.json && values.markdown) throw refuse('Choose one of --json and --markdown.');
  const format = values.json ? 'json' : values.markdown ? 'markdown' : 'text';
  return { before, after, format, strict: values.strict ?? false };
}
