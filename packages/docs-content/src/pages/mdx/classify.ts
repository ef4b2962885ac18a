import type { Node } from 'estree-jsx';
import type { RootContent } from 'mdast';
import { memoize } from '../../base/memoize.js';
import { evaluate, ImagePath, isData, isRenderable } from './constants.js';
import { expressionOf, isBraces, isHtmlName, isTag, type Braces, type Tag } from './nodes.js';
import type { Scope } from './scope.js';

/** Elements whose children must be their own, with nothing around them. */
export const STRICT_PARENT: RegExp =
  /^(table|thead|tbody|tfoot|tr|colgroup|ul|ol|dl|select|optgroup|option|textarea|style|script|picture|video|audio|svg|math)$/;

/** Tells what has to run in the browser from what is known now. */
export interface Classifier {
  /** Nothing if it is not constant. */
  valueOf(node: Braces): { value: unknown } | undefined;
  /** The constant ones, and the names of the others. */
  propsOf(tag: Tag): { props: Record<string, unknown>; unknown: string[] };
  isLive(node: RootContent): boolean;
}

export function createClassifier(scope: Scope): Classifier {
  function constant(node: Node | undefined, isFit: (value: unknown) => boolean) {
    const found = node ? evaluate(node, scope) : { value: undefined };
    return found && isFit(found.value) ? found : undefined;
  }

  const valueOf = memoize((node: Braces) => constant(expressionOf(node), isRenderable));

  const propsOf = memoize(({ attributes }: Tag) => {
    const entries: [string, unknown][] = [];
    const unknown: string[] = [];
    for (const each of attributes) {
      const name = 'name' in each ? each.name : `{${each.value}}`;
      // The syntax tree of a spread is an object around it.
      const code = 'name' in each ? each.value : each;
      const found =
        typeof code === 'object' && code
          ? constant(expressionOf(code), isData)
          : { value: code ?? true };
      if (!found) unknown.push(name);
      else if ('name' in each) entries.push([name, found.value]);
      else entries.push(...Object.entries(Object(found.value)));
    }
    const plain = entries.map(([name, value]) => [
      name,
      value instanceof ImagePath ? value.src : value,
    ]);
    return { props: Object.fromEntries(plain), unknown };
  });

  const holdsLive = (node: RootContent): boolean =>
    'children' in node && node.children.some((child) => isLive(child) || holdsLive(child));

  const isLive: Classifier['isLive'] = memoize((node: RootContent) => {
    if (isBraces(node)) return !valueOf(node);
    if (!isTag(node) || !node.name) return false;
    if (!scope.isStatic(node.name)) return true;
    if (!isHtmlName(node.name)) return false;
    const { props, unknown } = propsOf(node);
    if (unknown.length > 0 || (scope.hasStylesheet && 'className' in props)) return true;
    if (node.name === 'svg') return holdsLive(node);
    // A layout needs the components themselves as its children.
    const laysOut = STRICT_PARENT.test(node.name) || 'style' in props || 'className' in props;
    return laysOut && node.name !== 'p' && node.children.some(isLive);
  });

  return { valueOf, propsOf, isLive };
}
