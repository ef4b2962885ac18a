import { quote } from '../quote.js';
import type { Shape, ShapeMember } from '../shape-model.js';

const MAX_DEPTH = 3;
const MAX_MEMBERS = 4;
const MAX_CHOICES = 8;

/** A type on one line. Objects go by their names, and the unions that are short by their members. */
export function printShape(shape: Shape, depth = 0): string {
  const print = (part: Shape) => printShape(part, depth + 1);
  const printMember = ({ name, type, optional, rest }: ShapeMember) =>
    rest ? `...${name}` : `${name}${optional ? '?' : ''}: ${print(type)}`;
  const isLeaf = ['primitive', 'literal', 'parameter'].includes(shape.kind);
  if (depth > MAX_DEPTH && !isLeaf) return ('name' in shape && shape.name) || '…';
  switch (shape.kind) {
    case 'primitive':
    case 'parameter':
      return shape.name;
    case 'literal':
      if (shape.member && shape.member !== shape.value)
        return `${shape.member} = ${printShape({ kind: 'literal', value: shape.value })}`;
      return typeof shape.value === 'string' ? quote(shape.value) : String(shape.value);
    case 'union':
      return shape.name && shape.of.length > MAX_CHOICES ? shape.name : printUnion(shape.of, depth);
    case 'intersection':
      return shape.of.map((part) => printOperand(part, depth + 1)).join(' & ');
    case 'array':
      return `${shape.readonly ? 'readonly ' : ''}${printOperand(shape.item, depth + 1)}[]`;
    case 'tuple': {
      const items = shape.items.map(
        ({ type, optional, rest }) =>
          `${rest ? '...' : ''}${print(type)}${rest ? '[]' : optional ? '?' : ''}`,
      );
      return `${shape.readonly ? 'readonly ' : ''}[${items.join(', ')}]`;
    }
    case 'function':
      return `(${shape.parameters.map(printMember).join(', ')}) => ${print(shape.result)}`;
    case 'object': {
      const indexes = (shape.indexes ?? []).map(
        ({ key, value }) => `[key: ${print(key)}]: ${print(value)}`,
      );
      if (shape.name && !HELPERS.includes(shape.name)) return shape.name;
      const isCut =
        shape.members.length > MAX_MEMBERS || shape.inherits || shape.calls || shape.constructs;
      const parts = [
        ...shape.members.slice(0, MAX_MEMBERS).map(printMember),
        ...indexes,
        ...(isCut ? ['…'] : []),
      ];
      return parts.length > 0 ? `{ ${parts.join('; ')} }` : '{}';
    }
    case 'external': {
      const [first] = shape.args ?? [];
      const isTelling = first && !['unknown', 'any', '…'].includes(print(first));
      const args =
        shape.package === 'typescript' ? shape.args?.slice(0, 2) : shape.args?.slice(0, 1);
      return isTelling ? `${shape.name}<${args?.map(print).join(', ')}>` : shape.name;
    }
    case 'computed':
      return shape.name ?? printComputed(shape.operator, shape.operands.map(print));
    default:
      return '…';
  }
}

/** The name of one of these says nothing of what it holds. */
const HELPERS = ['Record', 'Partial', 'Required', 'Readonly', 'Omit', 'Pick'];

function printComputed(operator: string, [a = '…', b = '…', ...others]: string[]): string {
  const operands = [a, b, ...others];
  if (operator.startsWith('`')) return operator.replace(/\$\{\}/g, () => `\${${operands.shift()}}`);
  if (operator === 'extends') return `${a} extends ${b} ? … : …`;
  if (operator === '[]') return `${a}[${b}]`;
  if (operator === 'is') return `… is ${a}`;
  if (operator === 'keyof') return `keyof ${a}`;
  if (/^in\b/.test(operator)) return `{ [key in ${a}]: … }`;
  return /^\w/.test(operator) ? `${operator}<${a}>` : operator || 'never';
}

function printOperand(shape: Shape, depth: number): string {
  const text = printShape(shape, depth);
  const isLoose = ['union', 'intersection', 'function'].includes(shape.kind) && text.includes(' ');
  return isLoose ? `(${text})` : text;
}

/** In the order of the alphabet, as the author's is not recorded, and with `null` last. */
export function printUnion(members: Shape[], depth = 0): string {
  const print = members.length > 1 ? printOperand : printShape;
  const all = members.map((member) => print(member, depth + 1));
  const isBoolean = all.includes('true') && all.includes('false');
  const texts = [
    ...new Set(isBoolean ? all.map((text) => text.replace(/^(true|false)$/, 'boolean')) : all),
  ];
  const rank = (text: string) => ['null', 'undefined'].indexOf(text);
  texts.sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en', { numeric: true }));
  const shown = texts.length > MAX_CHOICES ? [...texts.slice(0, MAX_CHOICES), '…'] : texts;
  return shown.join(' | ') || 'never';
}
