import type ts from 'typescript';
import { isType, isValue, listOrigins } from '../program/symbols.js';
import type { Named, Reading } from './catalog.js';
import { groupNames } from './groups.js';

/** One thing to document, under whichever names. */
export interface Subject {
  main: Named;
  aliases: Named[];
  /** For a component: the exports that name its data attributes and CSS variables. */
  styling: Subject[];
}

const STYLING = /^(.+?)(DataAttributes|CssVars|CssVariables|CSSVariables)$/;

/** The names by which a type would go with a component: `TabsRoot`, and `Tabs.TabsRoot`. */
function listStems({ name, symbol, owner }: Named, checker: ts.TypeChecker): string[] {
  const declared = listOrigins(symbol, checker).at(-1)?.name;
  const stems = [name.replaceAll('.', ''), name, `${name}.`];
  return owner && declared ? [...stems, `${owner.name}.${declared}`] : stems;
}

/** A library's public things. A component's props are on its own page, so their type is an alias. */
export function listSubjects(names: Named[], reading: Reading): Subject[] {
  const subjects = groupNames(names, reading).map(([main, ...aliases]): Subject => ({
    main,
    aliases,
    styling: [],
  }));
  const components = new Map<string, Subject>();
  for (const subject of subjects.filter(({ main }) => main.kind === 'component')) {
    for (const stem of [subject.main, ...subject.aliases].flatMap((each) =>
      listStems(each, reading.checker),
    )) {
      if (!components.has(stem) || subject.main.name.replaceAll('.', '') === stem)
        components.set(stem, subject);
    }
  }
  const findComponent = ({ main, aliases }: Subject, pattern: RegExp): Subject | undefined =>
    [main, ...aliases].flatMap(
      ({ name }) => components.get(pattern.exec(name)?.[1] ?? '') ?? [],
    )[0];

  return subjects.filter((subject) => {
    findComponent(subject, STYLING)?.styling.push(subject);
    const { symbol } = subject.main;
    const owner = isType(symbol) && !isValue(symbol) && findComponent(subject, /^(.+)Props$/);
    if (owner && !owner.main.isHidden) owner.aliases.push(subject.main, ...subject.aliases);
    return !owner || owner.main.isHidden;
  });
}
