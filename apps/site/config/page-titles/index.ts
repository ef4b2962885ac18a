import { apiTitles } from './api-titles.js';
import { chartsTitles } from './charts.js';
import { commonConceptsTitles } from './common-concepts.js';
import { dataGridTitles } from './data-grid.js';
import { datePickersTitles } from './date-pickers.js';
import { generalTitles } from './general.js';
import { introductionTitles } from './introduction.js';
import { migrationTitles } from './migration.js';
import { treeViewTitles } from './tree-view.js';

const entries = [
  generalTitles,
  introductionTitles,
  commonConceptsTitles,
  dataGridTitles,
  datePickersTitles,
  chartsTitles,
  treeViewTitles,
  migrationTitles,
  apiTitles,
].flatMap((table) => Object.entries(table));

/** The `pages.*` translations: a pathname without its final slash, or an outside URL, to a title. */
export const pageTitles: Record<'en' | 'zh', Record<string, string>> = {
  en: Object.fromEntries(entries.map(([pathname, [en]]) => [pathname, en])),
  zh: Object.fromEntries(entries.map(([pathname, [, zh]]) => [pathname, zh])),
};
