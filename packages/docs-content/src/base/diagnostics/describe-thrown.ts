/** What was thrown, as the end of a sentence. */
export function describeThrown(thrown: unknown): string {
  const text = (thrown instanceof Error ? thrown.message : String(thrown)).trim();
  return /[.?!]$/.test(text) ? text : `${text}.`;
}
