import type { GraphFile, Link } from '../types.js';

/** The files that the accepted links lead to, depth first, beginning with the first. */
export function walk(
  first: GraphFile,
  all: Map<string, GraphFile>,
  follows: (link: Link, target: GraphFile) => boolean,
): GraphFile[] {
  const seen = new Set<GraphFile>();
  function visit(file: GraphFile) {
    if (seen.has(file)) return;
    seen.add(file);
    for (const link of file.links) {
      const target = all.get(link.file ?? '');
      if (target && follows(link, target)) visit(target);
    }
  }
  visit(first);
  return [...seen];
}

/** The distinct specifiers of packages among the links, sorted. */
export function packageSpecifiers(links: Link[]): string[] {
  return [...new Set(links.filter((link) => link.package).map((link) => link.specifier))].sort();
}
