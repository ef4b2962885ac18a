const MAX_LENGTH = 80;

/** A default as one line of code. Of one that is prose, only the code in it is kept. */
export function toDefaultValue(written: string): string | undefined {
  const text = written
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(`+)([^`]+)\1\.?$/, '$2')
    .replace(/^"([^"']*)"$/, "'$1'");
  if (text === '' || text === 'undefined') return undefined;
  const bare = text.replace(/'[^']*'|"[^"]*"|\{.*\}|\(.*\)|\[.*\]|<.*>/g, 'x');
  const isCode = /^(new|async|function|typeof) |=>/.test(bare) || !/`|\w,? +\w/.test(bare);
  const spans = [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
  const value = isCode ? text : ['…', ...spans.map((code) => `${code} …`)].join(' ');
  return value.length > MAX_LENGTH ? `${value.slice(0, MAX_LENGTH)}…` : value;
}
