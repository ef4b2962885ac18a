import { replace, type Draft } from './draft.js';
import { DIRECTIVE_LINE, replaceInProse } from './prepare.js';

const KINDS = /^(info|note|important|success|tip|warning|caution|error|danger)$/;
const ALIASES: Record<string, string> = {
  warn: 'warning',
  secondary: 'note',
  idea: 'tip',
  default: 'tip',
  details: 'accordion',
};

/** Our name for a tool's kind of callout, if we have the kind. */
export const toCalloutKind = (name: string): string | undefined =>
  KINDS.test(name) ? name : new Map(Object.entries(ALIASES)).get(name);

/** Rewrites `:::` lines, and closes what the tool let run to the end of the page. */
export function rewriteAdmonitions(draft: Draft): void {
  const open: string[] = [];
  replaceInProse(draft.text, DIRECTIVE_LINE, ({ 0: whole, 1: lead = '', 2: line = '', index }) => {
    const start = index + lead.length;
    const write = (text: string) =>
      text !== line.trimEnd() && replace(draft, start, start + line.length, text);
    const [, colons = '', name = '', rest = ''] =
      /^(:+)\s*([\p{L}\d_-]*)\s*(.*?)\s*$/u.exec(line) ?? [];
    if (!name) {
      const opener = open.pop();
      write([opener?.replace(/^[^:]*/, ''), rest].filter(Boolean).join('\n\n'));
      return whole;
    }

    const [, inline] = /^(.*?)\s*:{3,}$/.exec(rest) ?? [];
    const [, label = '', options] = /^(?:\[(.*)\])?(\{.*\})?$/.exec(rest) ?? [rest, rest];
    const titled = /title=(["'])(.*?)\1/.exec(options ?? '');
    const kind = toCalloutKind(name.toLowerCase());
    if (!kind)
      draft.note(
        start,
        'component',
        `There is no callout of the kind "${name}", so it is a note.`,
        'change',
      );
    if (
      options
        ?.replace(titled?.[0] ?? '', '')
        .slice(1, -1)
        .trim()
    ) {
      draft.note(
        start,
        'component',
        "A callout's options, such as its icon, are left out.",
        'change',
      );
    }
    const title = label || titled?.[2] || (kind === 'accordion' ? 'Details' : '');
    if (inline !== undefined) write(`${colons}${kind ?? 'note'}\n${inline}\n${colons}`);
    else {
      open.push(lead + colons);
      if (kind !== name || options) write(`${colons}${kind ?? 'note'}${title && `[${title}]`}`);
    }
    return whole;
  });
  const end = draft.text.length;
  if (open.length > 0)
    draft.edits.push({ start: end, end, text: `\n${open.reverse().join('\n')}\n` });
}
