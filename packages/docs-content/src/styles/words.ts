import ts from 'typescript';

/** Every word of every string, and every object key. Tailwind ignores those that are not classes. */
export function findWords(scripts: ts.SourceFile[]): string[] {
  const words = new Set<string>();
  function visit(node: ts.Node) {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
      for (const word of node.text.split(/\s+/)) words.add(word);
    } else if (ts.isObjectLiteralElement(node) && node.name && ts.isIdentifier(node.name)) {
      words.add(node.name.text);
    }
    node.forEachChild(visit);
  }
  for (const script of scripts) visit(script);
  return [...words].sort();
}
