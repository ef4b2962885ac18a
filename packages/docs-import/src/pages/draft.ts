import type { Edit } from '@vitrine/docs-content/files';
import type { Nodes } from 'mdast';
import type { Carrier, Importer } from '../code/carrier.js';
import type { Globals } from '../code/globals.js';
import type { Source, SourcePage, SourceSite } from '../source/model.js';
import type { Output } from '../output.js';
import type { Note } from '../source/notes.js';

/** One run of the import. */
export interface Job {
  source: Source;
  site: SourceSite;
  output: Output;
  carrier: Carrier;
  globals: Globals;
  /** The new place of each page's file. */
  places: Map<SourcePage, string>;
  /** Converts a Markdown file that a page imports, and gives its place. */
  carryPartial(file: string, page: SourcePage): string | undefined;
}

/** A page or a partial while it is rewritten. */
export interface Draft extends Importer {
  job: Job;
  /** For a partial, the first page that shows it. */
  page: SourcePage;
  text: string;
  isMdx: boolean;
  edits: Edit[];
  /** Goes to the summary and, for a `todo`, into the page, above the block that holds the offset. */
  note(offset: number, code: Note['code'], message: string, level?: Note['level']): void;
}

export const startOf = (node: Pick<Nodes, 'position'>): number => node.position?.start.offset ?? 0;
export const endOf = (node: Pick<Nodes, 'position'>): number => node.position?.end.offset ?? 0;

/** Replaces a range. Later lines get the indentation of the first, so that a list or a quote goes on. */
export function replace(draft: Draft, start: number, end: number, text: string): void {
  const lead = draft.text.slice(draft.text.lastIndexOf('\n', start - 1) + 1, start);
  const indent = (/^(?:[\s>]|[-*+] |\d+[.)] )*/.exec(lead)?.[0] ?? '').replace(/[^\s>]/g, ' ');
  draft.edits.push({
    start,
    end,
    text: text.replace(/\n(?=(\n)?)/g, (_, blank) => `\n${blank ? indent.trimEnd() : indent}`),
  });
}
