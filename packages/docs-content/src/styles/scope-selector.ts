import type { Selector, SelectorComponent } from 'lightningcss';

/** The selectors of a stretch between combinators, and the combinator before it. */
interface Compound {
  combinator?: SelectorComponent;
  parts: SelectorComponent[];
}

const DESCENDANT: SelectorComponent = { type: 'combinator', value: 'descendant' };
const ANY: SelectorComponent = { type: 'universal' };

function attribute(name: string, value: string): SelectorComponent {
  return { type: 'attribute', name, operation: { operator: 'equal', value } };
}

function group(kind: 'is' | 'where' | 'not', ...selectors: Selector[]): SelectorComponent {
  return { type: 'pseudo-class', kind, selectors };
}

/** Where some CSS applies. */
export interface Scope {
  /** The module whose CSS it is. Without one, it is the library's, and applies to every demo. */
  id?: string;
  /** The attributes, and the classes with a dot, by which `<html>` tells the mode and direction. */
  marks: string[];
}

export function frameOf({ id }: Scope): Selector {
  return [id ? attribute('data-vt-scope', id) : { type: 'attribute', name: 'data-vt-scope' }];
}

export function portalOf({ id }: Scope): Selector {
  return [
    { type: 'type', name: 'body' },
    ...(id ? [attribute('data-vt-active', id)] : []),
    { type: 'combinator', value: 'child' },
    group('not', [{ type: 'class', name: 'vt-shell' }]),
  ];
}

/**
 * Confines a selector to a demo and its portals, and leaves out what it means of the root. The
 * condition goes on the matched element rather than in front, so that `[data-mode=dark] .x` can
 * still look at `<html>`.
 */
export function scopeSelector(selector: Selector, scope: Scope): Selector[] {
  const [frame, portal] = [frameOf(scope), portalOf(scope)];
  const inPortal = group('where', portal, [...portal, DESCENDANT, ANY]);
  const inside = group('where', [...frame, DESCENDANT, ANY], [inPortal]);
  // One more class's weight beats a library's single class whichever style comes later. A bare
  // `button` gains none, and loses to that class as it would in an app.
  const subject =
    scope.id && hasClassWeight(selector)
      ? group('is', [...frame, DESCENDANT, ANY], [inPortal])
      : inside;

  const compounds = split(selector);
  const depth = compounds.findIndex((compound) => !isRoot(compound.parts));
  if (depth === -1) return [];
  const outermost = compounds.findIndex(({ parts }) => !mayBeRoot(parts, scope));

  const scoped = compounds.flatMap(({ combinator, parts }, index) => {
    const isFirst = index === depth;
    const isOutermostElement =
      index === outermost && parts.some(({ type }) => type === 'type' || type === 'class');
    const condition =
      index === compounds.length - 1 ? subject : isOutermostElement ? inside : undefined;
    // In `body > p`, the frame stands for the body.
    const isChildOfRoot =
      isFirst && combinator?.type === 'combinator' && combinator.value === 'child';
    return [
      ...(isChildOfRoot ? [DESCENDANT, group('where', frame)] : []),
      ...(combinator ? [combinator] : []),
      ...(condition ? beforePseudoElement(parts, [condition]) : parts),
    ];
  });
  return [scoped];
}

/** For a selector of the document's root: one that matches what stands for it, if it is one. */
export function rootSelector(selector: Selector, scope: Scope, target: Selector): Selector[] {
  const meansRoot = split(selector).every(({ parts }) => mayBeRoot(parts, scope));
  return meansRoot ? [onRoot(selector, target)] : [];
}

/** Keeps the selector as a test of the real `<html>` or `<body>`, and styles the target instead. */
function onRoot(selector: Selector, target: Selector): Selector {
  const asRoot = selector.map((part): SelectorComponent =>
    part.type === 'pseudo-class' && part.kind === 'host'
      ? { type: 'pseudo-class', kind: 'root' }
      : part,
  );
  return beforePseudoElement(asRoot, [DESCENDANT, group('where', target)]);
}

function split(selector: Selector): Compound[] {
  const compounds: Compound[] = [{ parts: [] }];
  for (const part of selector) {
    if (part.type === 'combinator') compounds.push({ combinator: part, parts: [] });
    else compounds.at(-1)?.parts.push(part);
  }
  return compounds;
}

function beforePseudoElement(parts: Selector, added: Selector): Selector {
  const index = parts.findIndex(({ type }) => type === 'pseudo-element');
  return parts.toSpliced(index === -1 ? parts.length : index, 0, ...added);
}

function isRoot(parts: Selector): boolean {
  return parts.some((part) => {
    if (part.type === 'type') return /^(html|body)$/i.test(part.name);
    if (part.type !== 'pseudo-class') return false;
    if (part.kind !== 'is' && part.kind !== 'where') return ['root', 'host'].includes(part.kind);
    return part.selectors.every((each) => split(each).every((inner) => isRoot(inner.parts)));
  });
}

/** Also true of `[data-mode=dark] { --ink: white }`, which means `<html>` without naming it. */
function mayBeRoot(parts: Selector, scope: Scope): boolean {
  return (
    isRoot(parts) ||
    parts.every((part) => {
      if (part.type === 'attribute') return scope.marks.includes(part.name);
      if (part.type === 'class') return scope.marks.includes(`.${part.name}`);
      if (part.type !== 'pseudo-class' || (part.kind !== 'is' && part.kind !== 'where'))
        return false;
      return part.selectors.some((each) => mayBeRoot(each, scope));
    })
  );
}

function hasClassWeight(selector: Selector): boolean {
  return selector.some((part) => {
    if (part.type !== 'pseudo-class') return ['class', 'id', 'attribute'].includes(part.type);
    if (part.kind === 'where') return false;
    const takesWeight = part.kind === 'is' || part.kind === 'not' || part.kind === 'has';
    return takesWeight ? part.selectors.some(hasClassWeight) : true;
  });
}
