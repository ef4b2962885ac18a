import {
  readDefaults,
  readParameterDefaults,
  readVariantDefault,
  type Defaults,
} from '../code/defaults.js';
import { findFunction } from '../code/elements.js';
import { createCodeFinder } from '../find-code.js';
import { printValue } from '../code/values.js';
import type ts from 'typescript';
import type { ApiProgram } from '../program/program.js';
import { type Shape, type ShapeMember } from '../shape-model.js';
import { toDefaultValue } from '../shape/default-value.js';
import type { PublicName } from './public-names.js';

export type FindDefault = (name: string) => string | undefined;

/** The defaults that the reference finds in the code, too. */
export interface CodeDefaults {
  ofProps(component: PublicName, props: ts.Type): FindDefault;
  ofParameter(owner: PublicName, index: number): { value?: string; fields?: FindDefault };
}

export function createCodeDefaults(program: ApiProgram, names: Set<string>): CodeDefaults {
  const { tracer, findCode } = createCodeFinder(program);
  const reader = { ...tracer, isPublic: (name: string) => name === 'React' || names.has(name) };
  const toFinder =
    (defaults: Defaults): FindDefault =>
    (name) =>
      defaults.get(name)?.isPartial ? undefined : defaults.get(name)?.value;
  return {
    ofProps({ exported, module }, props) {
      const find = toFinder(readDefaults(findCode(exported, module), reader));
      return (name) => {
        const symbol = props.getProperty(name);
        return find(name) ?? (symbol && readVariantDefault(symbol, reader));
      };
    },
    ofParameter({ exported, module }, index) {
      const node = findFunction(findCode(exported, module), reader)?.parameters[index];
      const fields = node && readParameterDefaults(node, reader);
      return {
        value: node?.initializer && printValue(node.initializer, reader),
        fields: fields?.size ? toFinder(fields) : undefined,
      };
    },
  };
}

/** What the code does counts before a `@default` tag, which may be reworded or corrected. */
export function addDefault(member: ShapeMember, code: string | undefined): ShapeMember {
  const value = member.optional && !member.hidden ? toDefaultValue(code ?? '') : undefined;
  return value === undefined ? member : { ...member, default: value, isCoded: true };
}

export function addDefaults(shape: Shape, find: FindDefault): Shape {
  if (shape.kind !== 'object') return shape;
  return {
    ...shape,
    members: shape.members.map((member) => addDefault(member, find(member.name))),
  };
}
