import type { Shape } from '@vitrine/docs-api';
import type { ControlSettings } from '../options.js';

/** What is known of a prop of a playground's component. */
export interface Prop {
  name: string;
  shape?: Shape;
  /** As its docs have it: `'solid'`, or prose. */
  default?: string;
  description?: string;
  required?: boolean;
  /** Whether it gets a control only when the author asks for one. */
  isOptIn?: boolean;
  /** Whether the component only takes it as one of the DOM's attributes. */
  isAttribute?: boolean;
  settings?: ControlSettings;
}

/** A union's members, or the one type. */
export function listMembers(shape: Shape | undefined): Shape[] {
  if (shape?.kind === 'union') return shape.of.flatMap(listMembers);
  if (shape?.kind === 'intersection') return shape.of.filter(({ kind }) => kind === 'primitive');
  if (shape?.kind !== 'external' || shape.name === 'ReactNode' || !shape.is) {
    return shape ? [shape] : [];
  }
  return listMembers(shape.is);
}

export function hasMember({ shape }: Prop, ...names: string[]): boolean {
  return listMembers(shape).some(
    (member) =>
      (member.kind === 'primitive' || member.kind === 'external') && names.includes(member.name),
  );
}

/** Whether its type allows a value from JSON, without a look inside it. One that is not known allows any. */
export function allows(prop: Prop, value: unknown): boolean {
  const members = listMembers(prop.shape);
  if (members.length === 0 || value === null) return true;
  if (hasMember(prop, typeof value, 'ReactNode', 'any', 'unknown')) return true;
  return members.some((member) => {
    if (member.kind === 'literal') return member.value === value;
    if (member.kind === 'primitive' || member.kind === 'function') return false;
    return typeof value === 'object' || member.kind === 'unread' || member.kind === 'computed';
  });
}

/** A prop that the component calls and wants nothing from, so that any function can be passed. */
export function isCallback(prop: Prop): boolean {
  if (!/^on[A-Z]/.test(prop.name)) return false;
  return (
    !prop.shape ||
    listMembers(prop.shape).some(
      (member) =>
        member.kind === 'function' &&
        hasMember({ ...prop, shape: member.result }, 'void', 'undefined', 'any', 'unknown'),
    )
  );
}
