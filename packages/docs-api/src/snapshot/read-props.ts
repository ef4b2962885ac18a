import ts from 'typescript';
import { listSupplied } from '../program/default-props.js';
import { listSignatures } from '../program/kinds.js';
import type { ApiProgram } from '../program/program.js';
import { present, primitive, type Shape } from '../shape-model.js';
import { isOpen, readTypeParameters } from '../shape/read-generic.js';
import { readObject } from '../shape/read-object.js';
import { readShape } from '../shape/read-shape.js';
import type { Reader } from '../shape/reader.js';
import { addDefaults, type CodeDefaults } from './defaults.js';
import type { PublicName } from './public-names.js';

const NO_PROPS: Shape = { kind: 'object', members: [] };

/** Overloads are forms of the props like any other. What a component returns concerns only React. */
export function readProps(
  component: PublicName,
  program: ApiProgram,
  defaults: CodeDefaults,
  reader: Reader,
): Shape {
  const signatures = listSignatures(component.exported.symbol, reader.checker);
  const supplied = listSupplied(component.exported.symbol, reader.checker);
  const forms = listForms(component.exported.symbol, signatures, program).map((type) =>
    reader.part({}, (inner) =>
      addDefaults(makeOptional(readForm(type, inner), supplied), defaults.ofProps(component, type)),
    ),
  );
  const type = reader.part({}, () =>
    forms[1] ? { kind: 'union', of: forms } : (forms[0] ?? NO_PROPS),
  );
  const generic = signatures.find(({ typeParameters }) => typeParameters);
  return {
    kind: 'function',
    ...present({ typeParameters: readTypeParameters(generic?.typeParameters, reader) }),
    parameters: [{ name: 'props', type }],
    result: primitive('void'),
  };
}

function listForms(symbol: ts.Symbol, signatures: ts.Signature[], program: ApiProgram): ts.Type[] {
  const { checker } = program;
  const list = ({ parameters: [props] }: ts.Signature): ts.Type[] => {
    if (!props) return [];
    const type = checker.getTypeOfSymbol(props);
    const known =
      (type.flags & ts.TypeFlags.Instantiable && checker.getBaseConstraintOfType(type)) || type;
    return (known.isUnion() ? known.types : [known]).filter(
      ({ flags }) => !(flags & ts.TypeFlags.Undefined),
    );
  };
  const types = [...new Set(signatures.flatMap(list))];
  // Such props have no properties until their type parameters are filled in.
  const isBlank = types.every((type) => isOpen(type, checker) && type.getProperties().length === 0);
  const filled = isBlank && program.findDefaultSignature(symbol);
  return filled ? list(filled) : types;
}

function makeOptional(shape: Shape, names: string[]): Shape {
  if (shape.kind !== 'object') return shape;
  const members = shape.members.map((member) =>
    names.includes(member.name) ? { ...member, optional: true as const } : member,
  );
  return { ...shape, members };
}

/** Props are always taken apart, even when they are a peer's. */
function readForm(type: ts.Type, reader: Reader): Shape {
  const isObject = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
  return isObject ? readObject(type, reader) : readShape(type, reader);
}
