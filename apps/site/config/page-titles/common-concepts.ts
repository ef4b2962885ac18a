import type { TitleTable } from './title-table.js';

export const commonConceptsTitles: TitleTable = {
  '/x/common-concepts-group': ['Common concepts', '通用概念'],
  '/x/common-concepts/custom-components': ['Slots and subcomponents', '插槽与子组件'],
};
