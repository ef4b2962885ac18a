import { isStopWord } from './stop-words.js';
import { fold, isUnspaced, listWords, splitCamelCase } from './words.js';

export interface QueryWord {
  /** Folded, but not stemmed. */
  form: string;
  /** For a name in code: its parts. */
  parts: string[];
  /** Whether the reader may still be typing it. */
  isOpen: boolean;
}

/** Each word may cost a request, and a reader may paste a whole page. */
const MAX_WORDS = 12;
const MAX_PARTS = 5;
const MAX_QUERY_LENGTH = 1000;

let segmenter: Intl.Segmenter | undefined;

function segment(run: string): string[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  return Array.from(segmenter.segment(run), (each) => each.segment);
}

/** The words that a query asks for. Stop words count only in a query that has no others. */
export function parseQuery(query: string): QueryWord[] {
  const all = listWords(query.slice(0, MAX_QUERY_LENGTH).normalize('NFKC'))
    .flatMap((word) => (isUnspaced(word) ? segment(word) : word))
    .map((word, index, { length }): QueryWord => {
      const parts = splitCamelCase(word).map(fold);
      return {
        form: fold(word),
        parts: parts.length > 1 ? parts.filter((part) => !isStopWord(part)).slice(-MAX_PARTS) : [],
        isOpen: index === length - 1,
      };
    })
    .filter(({ form }) => form);
  const meant = all.filter(({ form }) => !isStopWord(form));
  return (meant.length > 0 ? meant : all).slice(0, MAX_WORDS);
}
