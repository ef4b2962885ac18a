import ts from 'typescript';
import { findSymbol, isNamespace, isValue, resolveAlias } from './symbols.js';

// The checker has no public way to fill in the defaults of a signature's type parameters. It does so
// for a call that gives it nothing to infer from, so a file of such calls joins the program.

function listPaths(module: ts.Symbol, checker: ts.TypeChecker, depth = 0): string[] {
  return checker.getExportsOfModule(module).flatMap((exported) => {
    const symbol = resolveAlias(exported, checker);
    if (!/^([A-Z]\w*|default)$/.test(exported.name) || !isValue(symbol)) return [];
    const inner = isNamespace(symbol) && depth === 0 ? listPaths(symbol, checker, 1) : [''];
    return inner.map((path) => `.${exported.name}${path}`);
  });
}

/** Without a program it has only the imports, which lets the next program reuse that one. */
export function writeProbes(entries: string[], program?: ts.Program): string {
  const checker = program?.getTypeChecker();
  const imports = entries.map((file, index) => {
    const specifier = file.replace(/\.d\.([cm]?)ts$/, '.$1js');
    return `import * as m${index} from ${JSON.stringify(specifier)};`;
  });
  const calls = entries.flatMap((entry, index) => {
    const file = program?.getSourceFile(entry);
    const module = file && checker?.getSymbolAtLocation(file);
    const paths = module && checker ? listPaths(module, checker) : [];
    return paths.map((path) => `() => m${index}${path}(null as never);`);
  });
  return [...imports, ...calls].join('\n');
}

export function readProbes(
  file: ts.SourceFile | undefined,
  checker: ts.TypeChecker,
): (symbol: ts.Symbol) => ts.Signature | undefined {
  const statements = file?.statements.filter(ts.isExpressionStatement) ?? [];
  let calls: Map<ts.Symbol | undefined, ts.CallExpression> | undefined;
  return (symbol) => {
    calls ??= new Map(
      statements
        .map(({ expression }) => (expression as ts.ArrowFunction).body as ts.CallExpression)
        .map((call) => [findSymbol(call.expression, checker), call]),
    );
    const call = calls.get(symbol);
    return call && checker.getResolvedSignature(call);
  };
}
