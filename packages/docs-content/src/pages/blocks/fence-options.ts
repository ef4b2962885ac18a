export interface FenceOptions {
  language: string;
  title?: string;
  /** Line numbers, from 1. */
  marked: number[];
  lineNumbers: boolean;
  /** Bare words, which name a tab. */
  words: string[];
  /** Options that cannot be read, and lines that the code does not have. */
  rejected: string[];
}

const OPTION = /([^\s={]+)=("[^"]*"|'[^']*'|\{[^{}]*\}|\S*)|\{([^{}]*)\}|"([^"]*)"|\S+/g;

/** Each option as it is written, with its value if it has one. */
export function splitOptions(meta: string): [key: string, value: string | undefined][] {
  return [...meta.matchAll(OPTION)].map(([text, key, value]) => [key ?? text, value]);
}

/** The options as they are written, without some bare words. */
export function removeWords(meta: string, words: string[]): string {
  return meta.replace(OPTION, (text) => (words.includes(text) ? '' : text));
}

/** Reads what follows the backticks of a fence: `tsx title="App.tsx" {2,4-5} showLineNumbers`. */
export function readFenceOptions(info: string, lineCount: number): FenceOptions {
  const language = /^[^\s{=]+(?=[\s{]|$)/.exec(info)?.[0] ?? '';
  const options: FenceOptions = {
    language: language.toLowerCase() || 'text',
    marked: [],
    lineNumbers: false,
    words: [],
    rejected: [],
  };
  const spans: [from: number, to: number][] = [];

  for (const [text, key, value = '', ranges, quoted] of info
    .slice(language.length)
    .matchAll(OPTION)) {
    if (key === 'title' && !/^["'][^"']*$/.test(value)) {
      options.title = value.replace(/^(["'])(.*)\1$/s, '$2');
    } else if (ranges !== undefined) {
      for (const range of ranges.split(',').map((part) => part.trim())) {
        const [, first, last = first] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(range) ?? [];
        const [from, to] = [Number(first), Number(last)];
        if (!(from >= 1 && from <= to && to <= lineCount)) options.rejected.push(`{${range}}`);
        if (from <= to) spans.push([from, Math.min(to, lineCount)]);
      }
    } else if (text === 'showLineNumbers') {
      options.lineNumbers = true;
    } else if (key !== undefined || text.startsWith('{')) {
      options.rejected.push(text);
    } else {
      options.words.push(quoted ?? text);
    }
  }
  let line = 1;
  for (const [from, to] of spans.sort(([a], [b]) => a - b)) {
    for (line = Math.max(line, from); line <= to; line += 1) options.marked.push(line);
  }
  return options;
}
