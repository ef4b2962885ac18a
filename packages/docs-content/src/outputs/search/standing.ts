import type { Source } from './sources.js';

/** What is true of earlier versions, and would mislead a reader who did not ask for it. */
const HISTORY =
  /migrat|upgrad|changelog|\/(what-changed|(breaking-)?changes(-v?\d[^/]*)?|releases|release-notes)\//i;

const isHistory = ({ path, isApi, rows }: Source) =>
  HISTORY.test(path) && !(isApi && rows.length > 0);

export const getName = ({ sections }: Source): string => sections[0].title;

/** Gives a function that tells how many guides name a page of the reference, in text or in a demo. */
export function countMentions(sources: Source[]): (source: Source) => number {
  const counts = new Map(sources.filter(({ isApi }) => isApi).map((each) => [getName(each), 0]));
  const guides = sources.filter((source) => !source.isApi && !isHistory(source));
  for (const { sections } of counts.size > 0 ? guides : []) {
    const texts = sections.flatMap(({ text, code, demos }) => [text, code, ...demos]);
    for (const name of new Set(texts.join(' ').match(/[\w$]+/g))) {
      const count = counts.get(name);
      if (count !== undefined) counts.set(name, count + 1);
    }
  }
  return (source) => (source.isApi && counts.get(getName(source))) || 0;
}

/** The letter of a page's class in the manifest. */
export function classify(source: Source, mentions: number): string {
  if (isHistory(source)) return 'h';
  if (source.isApi) return mentions > 0 && !source.isRelated ? 'r' : 'm';
  return 'g';
}
