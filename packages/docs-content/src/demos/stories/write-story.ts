import ts from 'typescript';
import { applyEdits } from '../../base/text-edits.js';
import { findDefaultExport } from '../../modules/syntax/default-export.js';
import { keepUsed } from '../../modules/syntax/keep-used.js';
import { isTypeScript } from '../../modules/syntax/script-references.js';
import {
  listDeclared,
  listFreeNames,
  parseCode,
  skipWrappers,
} from '../../modules/syntax/top-level.js';
import { findFreeName } from './place-args.js';
import type { Story, StoryFile } from './read-stories.js';
import type { ResolvedStory } from './resolve-story.js';
import { NOT_RUN, trimFile } from './trim-file.js';
import { INNER, OUTER, writeComponent } from './write-component.js';

/** What is assigned to a story for Storybook's sake, and so is in its component already. */
const MERGED = [
  'args',
  'argTypes',
  'decorators',
  'globals',
  'parameters',
  'story',
  'storyName',
  'tags',
];

export interface WrittenStory {
  code: string;
  /** The function that has the story's own markup. */
  subject?: string;
}

/** Names the component after its story, unless the code has another use for that name. */
function nameComponents(cut: ts.SourceFile, exportName: string): WrittenStory {
  const taken = [
    ...cut.statements.flatMap(listDeclared),
    ...listFreeNames(cut).map(({ text }) => text),
  ];
  const stem = exportName.replace(/^[_$]*(.)/u, (_, first: string) => first.toUpperCase());
  const isName = /^\p{ID_Start}\p{ID_Continue}*$/u.test(stem);
  const outer = findFreeName(isName ? [stem, `${stem}Story`] : ['Story'], taken);
  const inner = findFreeName(['Example', `${outer}Example`], [...taken, outer]);
  return {
    code: cut.text.replaceAll(OUTER, outer).replaceAll(INNER, inner),
    ...(cut.text.includes(INNER) && { subject: inner }),
  };
}

/** A module whose default export shows a story. One that is not `resolved` is put together as it runs. */
export function writeStory(
  file: StoryFile,
  { exportName, exported }: Story,
  resolved: ResolvedStory | undefined,
  keepsArgs: boolean,
): WrittenStory {
  const { statements, text, fileName } = file.syntax;
  const declared = statements.flatMap(listDeclared);
  const edits = trimFile(file);

  const imports = declared.includes('composeStory')
    ? []
    : ["import { composeStory } from '@storybook/react';"];
  if ('specifier' in exported) {
    const binding = exported.name === exportName ? exportName : `${exported.name} as ${exportName}`;
    imports.push(`import { ${binding} } from ${JSON.stringify(exported.specifier)};`);
  }
  const at = statements.findLast(ts.isImportDeclaration)?.end ?? 0;
  edits.push({ start: at, end: at, text: `\n${imports.join('\n')}${at === 0 ? '\n\n' : ''}` });

  const byDefault = findDefaultExport(file.syntax);
  let meta = byDefault && skipWrappers(byDefault).getText();
  if (
    byDefault &&
    ts.isExportAssignment(byDefault.parent) &&
    !ts.isIdentifier(skipWrappers(byDefault))
  ) {
    meta = findFreeName(['meta', 'storyMeta'], declared);
    edits.push({
      start: byDefault.parent.getStart(),
      end: byDefault.getStart(),
      text: `const ${meta} = `,
    });
  }
  const local = 'specifier' in exported ? exportName : exported.text;
  const component = resolved
    ? writeComponent(resolved, { declared, keepsArgs, isTyped: isTypeScript(fileName) })
    : `export default composeStory(${[local, meta].filter(Boolean).join()});`;

  const head = `${applyEdits(text, edits)}\n;\n\n`;
  const path = fileName.replace(/\.[cm]?([jt])s$/, '.$1sx');
  const code = keepUsed(parseCode(path, head + component), {
    isWanted: (statement) => statement.getStart() >= head.length,
    optional: new Set(resolved ? [...NOT_RUN, ...MERGED] : NOT_RUN),
  });
  return nameComponents(parseCode(path, code), exportName);
}
