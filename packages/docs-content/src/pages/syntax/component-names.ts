import { splitOpener } from './callout-kinds.js';

/** The component that each `:::name` opens, and the prop that the words after the name give. */
export const COLON_FORMS: ReadonlyMap<string, { name: string; titleProp?: string }> = new Map([
  ['accordion', { name: 'Accordion', titleProp: 'title' }],
  ['card', { name: 'Card', titleProp: 'title' }],
  ['cards', { name: 'Cards' }],
  ['files', { name: 'Files' }],
  ['steps', { name: 'Steps' }],
  ['tab', { name: 'Tab', titleProp: 'label' }],
  ['tabs', { name: 'Tabs' }],
]);

export function opensComponent(line: string): boolean {
  return COLON_FORMS.has(splitOpener(line).name.toLowerCase());
}
