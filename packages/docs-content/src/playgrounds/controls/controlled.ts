import type { Control } from '@vitrine/docs-core';
import { isCallback, type Prop } from './prop.js';

/** `onChange` is about the first of these that a component has. */
const MAIN_VALUES = 'checked isSelected pressed value selected page current activeKey'.split(' ');
const OPEN = /^(open|opened|isOpen|show|visible)$/;

const toStem = (name: string) =>
  name.replace(/^is(?=[A-Z])/, '').replace(/^./, (first) => first.toUpperCase());

/** The prop that sets only the first value of a controlled one: `defaultChecked`. */
export const getTwinName = (name: string): string => `default${toStem(name)}`;

/** The callbacks by which a component asks for another value of a prop. */
export function listFollowed({ name, kind }: Control, props: Map<string, Prop>): string[] {
  // Most components that take the DOM's attributes make nothing of `checked` or `onChange`.
  const isMeant = (prop: Prop | undefined): prop is Prop =>
    prop !== undefined && (prop.name === name || !prop.isAttribute || !prop.isOptIn);
  const isMain = name === MAIN_VALUES.find((each) => isMeant(props.get(each)));
  const names = [
    `on${toStem(name)}Change`,
    ...(isMain ? ['onChange'] : []),
    ...(kind === 'boolean' && OPEN.test(name) ? ['onOpenChange', 'onOpen', 'onClose'] : []),
  ];
  return [...new Set(names)].filter((each) => {
    const prop = props.get(each);
    return isMeant(prop) && isCallback(prop);
  });
}
