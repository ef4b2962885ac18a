import type ts from 'typescript';
import { pathFrom } from '../../base/files/site-path.js';
import type { DemoContext } from '../../modules/context.js';
import { isRelative } from '../../modules/resolve/resolver.js';
import type { Scripts } from '../../modules/scripts.js';
import { findIndex } from './library-files.js';
import type { StoryComponent } from './story-info.js';

/** An export whose API a page shows. */
export interface StorySubject {
  name: string;
  /** A package, or a file from the site's folder. */
  from: string;
}

/** A component is documented as its package exports it, if that is so. */
export function toSubject(
  component: StoryComponent,
  home: ts.SourceFile,
  scripts: Scripts,
  context: DemoContext,
): StorySubject | undefined {
  const { name, specifier, exportName, origin } = component;
  if (!specifier || !exportName || (exportName === '*' && !name.includes('.'))) return undefined;
  const [local = '', ...parts] = name.split('.');
  const toName = (owner: string) => [owner, ...parts].filter(Boolean).join('.');
  if (!origin) {
    const owner = exportName === '*' ? '' : exportName === 'default' ? local : exportName;
    const file = scripts.open(specifier, home)?.fileName;
    if (!file && isRelative(specifier)) return undefined;
    return { name: toName(owner), from: file ? `./${pathFrom(context.root, file)}` : specifier };
  }

  const index = findIndex(origin.syntax.fileName, context.disk);
  const entry = index === undefined ? undefined : scripts.read(index);
  const exported = [exportName, local].find(
    (each) => each !== 'default' && entry && scripts.findOrigin(entry, each)?.node === origin.node,
  );
  const file = exported && entry ? entry : origin.syntax;
  const own =
    origin.name === 'default'
      ? (/^[\w$]+$/.exec(origin.node.getText())?.[0] ?? local)
      : origin.name;
  return { name: toName(exported ?? own), from: `./${pathFrom(context.root, file.fileName)}` };
}
