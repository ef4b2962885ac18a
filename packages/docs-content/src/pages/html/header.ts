import type { Plan } from '@vitrine/docs-core';
import type { Element, Root, RootContent } from 'hast';
import { badgePlan, hasClass, isBlank } from './elements.js';

/** What the shell shows above a page's body. */
export interface Header {
  heading?: Element;
  description?: Element;
  plan?: Plan;
}

/** Takes the title's heading and the description out of a page. */
export function liftHeader(root: Root, hasTitle: boolean): Header {
  const shown = root.children.filter(isShown);
  const first = shown.findIndex((node) => node.type === 'element' && node.tagName === 'h1');
  // Further down, a heading is the title only for want of another.
  const index = first === 0 || !hasTitle ? first : -1;
  const heading = shown[index] as Element | undefined;
  const description = [shown[index + 1], shown[0]].find(isDescription);
  root.children = root.children.filter((node) => node !== heading && node !== description);

  const plan = heading && removeBadges(heading)[0];
  for (const element of [heading, description]) if (element) trim(element);
  return { heading, description, plan };
}

function isShown(node: RootContent): boolean {
  return node.type === 'element' ? !['style', 'script'].includes(node.tagName) : !isBlank(node);
}

function isDescription(node: RootContent | undefined): node is Element {
  return node?.type === 'element' && node.tagName === 'p' && hasClass(node, 'description');
}

function removeBadges(element: Element): Plan[] {
  const plans = element.children.flatMap(
    (node) => badgePlan(node) ?? (node.type === 'element' ? removeBadges(node) : []),
  );
  element.children = element.children.filter((node) => !badgePlan(node));
  return plans;
}

function trim({ children }: Element): void {
  while (children.length > 0 && children.slice(-1).every(isBlank)) children.pop();
  const [first, last] = [children[0], children.at(-1)];
  if (first?.type === 'text') first.value = first.value.trimStart();
  if (last?.type === 'text') last.value = last.value.trimEnd();
}
