import ts from 'typescript';
import { quote } from '../quote.js';
import {
  atom,
  concat,
  ELLIPSIS,
  join,
  toParts,
  withoutUndefined,
  type Parts,
  type Printed,
} from './printed.js';
import { deeper, MAX_DEPTH, type Scope } from './scope.js';

const MAX_PROPERTIES = 8;
const MAX_PROPERTIES_WHEN_WHOLE = 40;

function printMember(name: string, isOptional: boolean, symbol: ts.Symbol, scope: Scope): Parts {
  const type = scope.print.symbol(symbol, scope);
  return concat(
    name,
    isOptional ? '?: ' : ': ',
    toParts(isOptional ? withoutUndefined(type) : type),
  );
}

export function printObject(type: ts.Type, scope: Scope): Printed {
  const { checker } = scope;
  const properties = type.getProperties().filter(({ name }) => !name.startsWith('__@'));
  const indexes = checker.getIndexInfosOfType(type);
  if (properties.length + indexes.length === 0) return atom('{}');
  if (scope.depth >= MAX_DEPTH - 1) return atom(`{ ${ELLIPSIS} }`);

  // Two steps, so that objects nest less deeply than names do.
  const inner = deeper({ ...scope, isWhole: false });
  const limit = scope.isWhole ? MAX_PROPERTIES_WHEN_WHOLE : MAX_PROPERTIES;
  const members = [
    ...properties.slice(0, limit).map((symbol) => {
      const name = /^[\w$]+$/.test(symbol.name) ? symbol.name : quote(symbol.name);
      return printMember(name, Boolean(symbol.flags & ts.SymbolFlags.Optional), symbol, inner);
    }),
    ...indexes.map(({ keyType, type: value }) =>
      concat(
        `[key: ${checker.typeToString(keyType)}]: `,
        toParts(scope.print.resolved(value, deeper(inner))),
      ),
    ),
    ...(properties.length > limit ? [concat(ELLIPSIS)] : []),
  ];
  return atom('{ ', join(members, '; '), ' }');
}

/** One that is taken apart has no name of its own, and reads `options`, or `options2` after another. */
export function nameParameter({ parameters }: ts.Signature, index: number): string {
  const names = parameters.map(({ name, declarations }) => {
    const node = declarations?.find(ts.isParameter);
    return node && !ts.isIdentifier(node.name) ? 'options' : name;
  });
  const name = names[index] ?? '';
  return names.indexOf(name) < index ? `${name}${index + 1}` : name;
}

export function printParameters(signature: ts.Signature, scope: Scope): Parts {
  const parameters = signature.parameters.map((symbol, index) => {
    const node = symbol.declarations?.find(ts.isParameter);
    const name = nameParameter(signature, index);
    const isOptional = node !== undefined && scope.checker.isOptionalParameter(node);
    return printMember(node?.dotDotDotToken ? `...${name}` : name, isOptional, symbol, scope);
  });
  return concat('(', join(parameters, ', '), ')');
}

export function printResult(signature: ts.Signature, scope: Scope): Printed {
  const node = signature.declaration?.type;
  const predicate = scope.checker.getTypePredicateOfSignature(signature);
  if (predicate) {
    const { kind, parameterName = 'this', type } = predicate;
    const { AssertsIdentifier, AssertsThis } = ts.TypePredicateKind;
    const subject = `${kind === AssertsIdentifier || kind === AssertsThis ? 'asserts ' : ''}${parameterName}`;
    return type
      ? atom(`${subject} is `, toParts(scope.print.resolved(type, deeper(scope))))
      : atom(subject);
  }
  const nodes = node && ts.isTypeNode(node) ? [node] : [];
  return scope.print.declared(nodes, signature.getReturnType(), deeper(scope));
}

export function printSignature(signature: ts.Signature, scope: Scope, prefix = ''): Printed {
  const inner = { ...scope, isWhole: false };
  const result = toParts(printResult(signature, inner));
  return [
    { parts: concat(prefix, printParameters(signature, inner), ' => ', result), loose: 'function' },
  ];
}
