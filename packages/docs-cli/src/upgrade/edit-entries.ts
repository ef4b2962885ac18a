import { isMap, isScalar, parseDocument, type Pair, type Scalar } from 'yaml';

// JSON is YAML too, so one parser finds the entries of both. Edits go into the text itself, as
// printing the tree again would restyle the rest of the file.

type Entry = Pair<Scalar.Parsed, Scalar.Parsed> & { value: Scalar.Parsed };

const isEntry = (pair: Pair): pair is Entry => isScalar(pair.key) && isScalar(pair.value);

function locate(text: string, path: string[], name: string) {
  const map = parseDocument(text, { uniqueKeys: false }).getIn(path);
  const pairs = isMap(map) ? map.items : [];
  const entry = pairs.filter(isEntry).findLast(({ key }) => key.value === name);
  if (!isMap(map) || !entry) {
    throw new Error(`${name} in ${path.join('.')} is not written in place. Write its value there.`);
  }
  const [start, end] = [entry.key.range[0], entry.value.range[1]];
  return {
    entry,
    isFlow: map.flow,
    end,
    /** From the line end before it, or else the spaces before it. */
    lead: /(\r?\n)?[ \t]*$/.exec(text.slice(0, start))?.[0] ?? '',
    lineEnd: end + text.slice(end).search(/\r?\n|$/),
  };
}

function quoteLike({ type }: Scalar, value: string) {
  if (type === 'QUOTE_SINGLE') return `'${value.replaceAll("'", "''")}'`;
  return type === 'PLAIN' && /^[\w~^][\w@./:-]*$/.test(value) ? value : JSON.stringify(value);
}

const splice = (text: string, from: number, to: number, middle = '') =>
  text.slice(0, from) + middle + text.slice(to);

export function setEntry(text: string, path: string[], name: string, value: string): string {
  const { entry, end } = locate(text, path, name);
  return splice(text, entry.value.range[0], end, quoteLike(entry.value, value));
}

/** Adds an entry after a neighbour, with that one's indentation, quotes and line end. */
export function addEntry(
  text: string,
  path: string[],
  [name, value]: [string, string],
  neighbour: string,
): string {
  const { entry, isFlow, end, lead, lineEnd } = locate(text, path, neighbour);
  const colon = text.slice(entry.key.range[1], entry.value.range[0]) === ':' ? ':' : ': ';
  const added = lead + quoteLike(entry.key, name) + colon + quoteLike(entry.value, value);
  return isFlow ? splice(text, end, end, `,${added}`) : splice(text, lineEnd, lineEnd, added);
}
