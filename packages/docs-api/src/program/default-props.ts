import ts from 'typescript';

/** The props that a component's `defaultProps` supplies. JSX may leave them out, even if required. */
export function listSupplied(component: ts.Symbol, checker: ts.TypeChecker): string[] {
  const isPresent = ({ flags }: ts.Symbol) => !(flags & ts.SymbolFlags.Optional);
  const symbol = checker.getTypeOfSymbol(component).getProperty('defaultProps');
  const supplied =
    symbol && isPresent(symbol) ? checker.getTypeOfSymbol(symbol).getProperties() : [];
  return supplied.filter(isPresent).map(({ name }) => name);
}
