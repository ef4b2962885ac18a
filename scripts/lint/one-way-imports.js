// An ESLint rule. The usual plugins leave out type imports, and know nothing of folders.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

const SOURCE = /(?<!\.test|\.stories)\.tsx?$/;

/** Each of its own package's files that a file imports, with the offset of the specifier. */
function listImports(file, text = readFileSync(file, 'utf8')) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const stem = join(dirname(file), fileName).replace(/\.js$/, '');
    const target = fileName.startsWith('.') && [`${stem}.ts`, `${stem}.tsx`].find(existsSync);
    return target ? { target, pos } : [];
  });
}

/** What an import joins: two entries of the nearest folder that holds both files. */
function toNeighbours(file, target) {
  const [from, to] = [file.split(sep), target.split(sep)];
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  return [from, to].map((names) => names.slice(0, depth).join(sep));
}

const graphs = new Map();

/** For each file and folder below `root`, the neighbours that it imports. */
function readGraph(root) {
  const files = readdirSync(root, { recursive: true })
    .filter((path) => SOURCE.test(path) && !path.split(sep).includes('testing'))
    .map((path) => join(root, path));
  // An editor keeps the rule loaded while files change.
  const stamp = files.map((file) => file + statSync(file).mtimeMs).join();
  if (graphs.get(root)?.stamp === stamp) return graphs.get(root).graph;

  const graph = new Map();
  for (const file of files) {
    for (const { target } of listImports(file)) {
      const [from, to] = toNeighbours(file, target);
      graph.set(from, (graph.get(from) ?? new Set()).add(to));
    }
  }
  graphs.set(root, { stamp, graph });
  return graph;
}

/** The shortest chain of imports between two neighbours, with both ends. */
function findWay(graph, start, end) {
  const ways = new Map([[start, [start]]]);
  for (const [node, way] of ways) {
    for (const next of graph.get(node) ?? []) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return ways.get(end);
}

/**
 * Within any folder, the files and folders import each other one way only. The option lists a
 * package's folders by level, from the top, and refuses an import from a higher one.
 */
export const oneWayImports = {
  meta: {
    schema: [{ type: 'array' }],
    messages: {
      circle: 'This import closes a circle: {{circle}}.',
      upward: '{{to}}/ is above {{from}}/, so move what they share down.',
    },
  },
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context;
      const root = filename.slice(0, filename.lastIndexOf(`${sep}src${sep}`)) + `${sep}src`;
      const graph = readGraph(root);
      const [levels = []] = context.options;
      const levelOf = (path) => levels.findIndex((names) => names.includes(relative(root, path)));
      for (const { target, pos } of listImports(filename, sourceCode.text)) {
        const [from, to] = toNeighbours(filename, target);
        const back = findWay(graph, to, from);
        const loc = sourceCode.getLocFromIndex(pos);
        if (back) {
          const circle = [from, ...back].map((path) => relative(root, path)).join(' → ');
          context.report({ loc, messageId: 'circle', data: { circle } });
        } else if (levelOf(to) !== -1 && levelOf(to) < levelOf(from)) {
          const data = { from: relative(root, from), to: relative(root, to) };
          context.report({ loc, messageId: 'upward', data });
        }
      }
    },
  }),
};
