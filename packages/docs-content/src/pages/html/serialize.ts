import type { Nodes } from 'hast';
import { toHtml } from 'hast-util-to-html';

export type Space = 'html' | 'svg';

/** The namespace of the children of an element. */
export function spaceInside(tag: string, space: Space): Space {
  return tag === 'svg' ? 'svg' : space;
}

export function serialize(node: Nodes, space: Space): string {
  return toHtml(node, {
    space,
    allowDangerousHtml: true,
    characterReferences: { useNamedReferences: true },
  });
}
