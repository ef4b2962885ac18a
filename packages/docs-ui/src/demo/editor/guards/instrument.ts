import { parse, type AnyNode, type Function as FunctionNode, type Node } from 'acorn';
import { ancestor } from 'acorn-walk';

/** The variable through which instrumented code reaches its `FileGuard`. */
export const GUARD = '$guard$';

type Loop = Extract<AnyNode, { type: `${string}Statement` }> & { body: Node };

const lineOf = (node: Node) => node.loc?.start.line ?? 0;

/** React's convention: a capital in the name, whatever `memo` or `forwardRef` is around it. */
function isComponent(node: FunctionNode, parents: AnyNode[]): boolean {
  const owner = parents.findLast(({ type }) => type !== 'CallExpression');
  const variable = owner?.type === 'VariableDeclarator' ? owner.id : undefined;
  const exported = owner?.type === 'AssignmentExpression' ? owner.left : undefined;
  return [node.id, variable, exported?.type === 'MemberExpression' && exported.property].some(
    (name) => name && name.type === 'Identifier' && /^(\p{Lu}|default$)/u.test(name.name),
  );
}

/** Makes each loop and function of a script report to its guard. Every line keeps its number. */
export function instrument(code: string): string {
  const openings = new Map<number, string>();
  const closings = new Map<number, string>();
  // The walk meets inner nodes first.
  const close = (at: number, text: string) => closings.set(at, (closings.get(at) ?? '') + text);
  function wrap({ start, end }: Node, opening: string, closing: string) {
    openings.set(start, opening + (openings.get(start) ?? ''));
    close(end, closing);
  }

  function guardLoop(loop: Loop, _: unknown, path: AnyNode[]) {
    const start = `$loop${loop.start}$`;
    wrap(loop.body, `{${GUARD}.round(${start},${lineOf(loop)});`, '}');
    // `continue` needs its label right before the loop.
    const outside = path.slice(0, -1).findLastIndex(({ type }) => type !== 'LabeledStatement');
    wrap(path[outside + 1] ?? loop, `{const ${start}=${GUARD}.loop();`, '}');
  }

  function guardFunction(node: FunctionNode, _: unknown, path: AnyNode[]) {
    const parents = path.slice(0, -1);
    const parent = parents.at(-1);
    const line = lineOf(node);
    let check = `${GUARD}.call(${line})`;
    const method = parent?.type === 'MethodDefinition' ? parent.key : undefined;
    if (method?.type === 'Identifier' && method.name === 'render') {
      check = `${GUARD}.render(${line},this?.props)`;
    } else if (isComponent(node, parents)) {
      // An arrow has no `arguments`.
      if (node.type === 'ArrowFunctionExpression') {
        return void wrap(
          node,
          `((...$args$)=>(${GUARD}.render(${line},$args$[0]),`,
          ')(...$args$))',
        );
      }
      check = `${GUARD}.render(${line},arguments[0])`;
    }
    if (node.expression) wrap(node.body, `(${check},`, ')');
    else close(node.body.start + 1, `${check};`);
  }

  function guardGrowth(node: Node, path: AnyNode[], method: 'pushed' | 'appended') {
    const loop = path.findLast(({ type }) => /^(While|DoWhile|For(In|Of)?)Statement$/.test(type));
    if (loop) wrap(node, `${GUARD}.${method}(${lineOf(loop)},`, ')');
  }

  ancestor(parse(code, { ecmaVersion: 'latest', locations: true }), {
    WhileStatement: guardLoop,
    DoWhileStatement: guardLoop,
    ForStatement: guardLoop,
    ForInStatement: guardLoop,
    ForOfStatement: guardLoop,
    Function: guardFunction,
    CallExpression(node, _, path) {
      const method = node.callee.type === 'MemberExpression' ? node.callee.property : undefined;
      if (method?.type === 'Identifier' && method.name === 'push')
        guardGrowth(node, path, 'pushed');
    },
    AssignmentExpression(node, _, path) {
      if (node.operator === '+=') guardGrowth(node, path, 'appended');
    },
  });

  const cuts = [...new Set([0, ...openings.keys(), ...closings.keys()])].sort((a, b) => a - b);
  return cuts
    .map((at, index) => {
      const inserted = (closings.get(at) ?? '') + (openings.get(at) ?? '');
      return inserted + code.slice(at, cuts[index + 1]);
    })
    .join('');
}
