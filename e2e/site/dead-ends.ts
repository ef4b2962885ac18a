const toText = (html: string): string =>
  html.replace(/<[^>]+>/g, '').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** By custom, a type parameter: it stands for whatever the reader passes. */
const PARAMETER = /^(T[A-Z]\w*|[A-Z])$/;

/** The names of types in a piece of code, but for strings, keys and what the code declares itself. */
function listNames(html: string): string[] {
  const text = toText(html.replace(/<span class="s">.*?<\/span>/g, ' '));
  const declared: string[] =
    text.match(/(?<=<|, |\[)\w+(?= extends | in )|(?<=infer )\w+|(?<=<)\w+(?=>\()/g) ?? [];
  const names = text.match(/(?<![\w$.])[A-Z][\w$.]*(?![\w$.]|\??:)/g) ?? [];
  return names.filter((name) => !declared.includes(name));
}

/** Each type that a row of a page names, and neither links to nor explains, as `row: Type`. */
export function listDeadEnds(page: string): string[] {
  const parameters = [...page.matchAll(/ id="[^"]*type-parameter-(\w+)"/g)].map(([, name]) => name);
  const rows = page.matchAll(
    /<div id="([^"]+)"><dt>(<code>.*?<\/code>)?.*?<\/dt>(?:<dd class="vt-api-type">(.*?)<\/dd>)?/gs,
  );
  return [...rows].flatMap(([, id, term = '', facts = '']) => {
    // A default is a value, a mode is a condition, and a class has its name in the DOM for a type.
    const types = `${term} ${facts}`.replace(/<div>.*|^ <code>\..*|<span>.*?<\/span>/gs, '');
    const read = (pattern: RegExp) =>
      [...types.matchAll(pattern)].map(([, html = '']) => toText(html));
    // The language's own `Record` is not linked inside a list of type parameters.
    const known = [
      'Record',
      ...parameters,
      ...read(/<a [^>]*>(.*?)<\/a>/g),
      ...read(/<small><code>(.*?)(?: = |&#60;|<\/code>)/g).map((name) =>
        name.replace('typeof ', ''),
      ),
    ];
    // What a definition defines is a repeat of what the type says.
    const used = types.replace(/<small><code>.*?( = |<\/small>)/g, ' ');
    return [...new Set(listNames(used))]
      .filter((name) => !known.includes(name) && !PARAMETER.test(name))
      .map((name) => `${id}: ${name}`);
  });
}
