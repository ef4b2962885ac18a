import {
  getForms,
  getJoinedForms,
  getTitleTerm,
  WEIGHTS,
  type SearchEntry,
} from '@vitrine/docs-core/search';
import { listNames } from './demo-names.js';
import type { Source, SourceSection } from './sources.js';

/** Words as they are written, and what each counts for. */
export type Field = [forms: Iterable<string>, weight: number];

export interface WeighedEntry {
  entry: SearchEntry;
  fields: Field[];
  /** The terms of its whole titles. */
  titles: [term: string, weight: number][];
}

/** All of a text is indexed, but only this much is kept for excerpts. */
const KEPT = { text: 4000, code: 400 };
/** The words of a row's description say less than those of a guide. */
const ROW_DENSITY = 0.75;
/** A name that no word of prose could be: `pageSize`, `data-open`, `--gap`. */
const IDENTIFIER = /\p{Ll}\p{Lu}|\w[-_.]\w|^--/u;

const toNameTerm = (name: string): [string, number] => [
  getTitleTerm(name),
  IDENTIFIER.test(name) ? WEIGHTS.identifier : WEIGHTS.row,
];

const nameForms = (...texts: string[]) =>
  new Set(texts.flatMap((text) => [...getForms(text), ...getJoinedForms(text)]));

/** A word says more about a short title than about a long one. */
const titleField = (title: string, weight: number): Field => [
  nameForms(title),
  weight * Math.max(0.5, 1.1 - getForms(title).length / 10),
];

/** The words around a page: its product, and the folders that it is in. */
export const listContext = ({ place, path }: Source): Set<string> =>
  nameForms(...place, ...path.split('/').slice(0, -2));

/** `density` is below 1 for a long page, in which a mention says less. */
function readBody({ text, code = '', demos = [] }: Body, density: number): Field[] {
  return [
    [getForms(text), WEIGHTS.text * density],
    [new Set(getForms(code)), WEIGHTS.code * density],
    [new Set(getForms(demos.flatMap(listNames).join(' '))), WEIGHTS.code * density],
  ];
}

type Body = Pick<SearchEntry, 'text' | 'code'> & { demos?: string[] };

const trim = (entry: SearchEntry): SearchEntry => ({
  ...entry,
  text: entry.text.slice(0, KEPT.text),
  code: entry.code?.slice(0, KEPT.code) || undefined,
});

function weighPage(source: Source, density: number): WeighedEntry {
  const { aliases, keywords, translatedName, isApi, path, sections } = source;
  const { title, text, code } = sections[0];
  const parent = translatedName === title ? undefined : translatedName;
  const inTitle = nameForms(title);
  const others = [...nameForms(...aliases, path.split('/').at(-2) ?? '')];
  return {
    entry: trim({ kind: isApi ? 'api' : 'page', title, anchor: '', parent, text, code }),
    fields: [
      titleField(title, WEIGHTS.page),
      [others.filter((form) => !inTitle.has(form)), WEIGHTS.alias],
      [nameForms(...keywords), WEIGHTS.keyword],
      ...readBody(sections[0], density),
    ],
    titles: [title, ...aliases].map((name, at) =>
      isApi ? toNameTerm(name) : [getTitleTerm(name), at === 0 ? WEIGHTS.page : WEIGHTS.alias],
    ),
  };
}

/** A page as things to find: itself with its introduction, then each section and each row. */
export function listEntries(source: Source, density: number): WeighedEntry[] {
  const open: SourceSection[] = [];
  const sections = source.sections.slice(1).map((section): WeighedEntry => {
    while ((open.at(-1)?.depth ?? 0) >= section.depth) open.pop();
    const { id: anchor, title, text, code, plan } = section;
    const parent = open.at(-1)?.title;
    open.push(section);
    return {
      entry: trim({ kind: 'section', title, anchor, parent, text, code, flags: plan && { plan } }),
      fields: [titleField(title, WEIGHTS.section), ...readBody(section, density)],
      // In the reference, a section may be an export that shares the page.
      titles: [source.isApi ? toNameTerm(title) : [getTitleTerm(title), WEIGHTS.section]],
    };
  });

  const rows = source.rows.map(
    ({ inherited, isNamed, className, defines, ...row }): WeighedEntry => ({
      entry: trim(row),
      fields: [
        titleField(isNamed ? row.title : '', inherited ? WEIGHTS.text : WEIGHTS.row),
        ...readBody(row, ROW_DENSITY),
        [(row.copies ?? []).flatMap(([name]) => getForms(name).slice(0, 1)), WEIGHTS.code],
      ],
      titles: [isNamed ? row.title : '', className ?? '', ...defines].map(toNameTerm),
    }),
  );

  return [weighPage(source, density), ...sections, ...rows];
}
