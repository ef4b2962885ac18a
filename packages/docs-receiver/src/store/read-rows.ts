import { readLines } from './read-lines.js';

function parseExport(file: string, text: string): string[] {
  try {
    const answers: { results: { record: string }[] }[] = JSON.parse(text);
    return answers.flatMap(({ results }) => results.map(({ record }) => record.trim()));
  } catch (error) {
    throw new Error(
      `${file} starts as a JSON array, but is not the whole output of: wrangler d1 execute RECORDS --json --command "SELECT record FROM records". Export it again, or put each record on a line.`,
      { cause: error },
    );
  }
}

/** The text of each record: a file's lines, or the rows that Wrangler printed of a D1 database. */
export async function* readRows(file: string): AsyncGenerator<string> {
  const lines = readLines(file);
  const { value: first = '' } = await lines.next();
  if (first.trim() !== '[') {
    yield first;
    return yield* lines;
  }
  let text = first;
  for await (const line of lines) text += line;
  yield* parseExport(file, text);
}
