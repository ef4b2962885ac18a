import { extname } from 'node:path';
import type { ApiExport } from '@vitrine/docs-api';
import type { Config } from '../base/config-types.js';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import { pathFrom } from '../base/files/site-path.js';
import type { WrittenModule } from '../base/model.js';
import type { BuiltEntry } from '../demos/demo-builder.js';
import { parseCode } from '../modules/syntax/top-level.js';
import type { Start } from './describe-playground.js';
import { explainUnknown, listNames } from './find-component.js';
import { findElement, type Element } from './find-element.js';
import { findSourcePath, writePlainDemo } from './plain-demo.js';
import { writeModule } from './write-module.js';

export interface Library {
  root: string;
  config: Config;
  references: ApiExport[];
  /** The components among those, in the order in which a name is looked up. */
  components: ApiExport[];
}

export interface Startable extends Start {
  module: WrittenModule;
  /** The same with the library imported by its path, for a site where its name leads nowhere. */
  fallback?: WrittenModule;
}

const findByName = (name: string, { components }: Library) =>
  components.find((each) => each.name === name) ??
  components.find((each) => listNames(each).includes(name));

/** A component alone. `place` is the file that has the directive, and a name for the module. */
export function startFromTypes(
  name: string,
  place: Pick<WrittenModule, 'file' | 'name'>,
  library: Library,
): Startable {
  const reference = findByName(name, library);
  if (!reference) throw explainUnknown(name, library.references);
  const read = (specifier?: string) =>
    findElement(parseCode('Demo.tsx', writePlainDemo(reference, specifier))) as Element;
  const element = read();
  const source = reference.isSource ? findSourcePath(reference, place.file, library) : undefined;
  const toModule = (from: Element) => ({
    ...place,
    name: `${place.name}.jsx`,
    code: writeModule(from),
  });
  const fallback = source === undefined ? undefined : toModule(read(source));
  return { name, element, reference, hasDemo: false, module: toModule(element), fallback };
}

/** The names that a story's component may have in the reference, and its tag. */
function listStoryNames({ story }: BuiltEntry): string[] {
  const { name, exportName = 'default' } = story?.component ?? {};
  if (!name) return [];
  if (exportName === 'default') return [name];
  return [name.replace(/^[^.]*/, () => exportName).replace(/^\*\./, ''), name];
}

/** A demo or a story. With no `name`, the component is the story's, or the first that is documented. */
export function startFromDemo(
  built: BuiltEntry,
  name: string | undefined,
  moduleName: string,
  library: Library,
): Startable | undefined {
  const { entry, story, derived } = built;
  const storyNames = listStoryNames(built);
  const names = name && !storyNames.includes(name) ? [name] : storyNames;
  const candidates =
    names.length > 0
      ? names.flatMap((each) => findByName(each, library) ?? [])
      : library.components;
  if (name && candidates.length === 0 && names !== storyNames)
    throw explainUnknown(name, library.references);

  const element = findElement(entry.syntax, [...names, ...candidates.flatMap(listNames)]);
  const file = derived?.file ?? pathFrom(library.root, entry.path);
  if (!element && story && !name) return undefined;
  if (!element) {
    throw new ProblemError({
      code: 'playground',
      message: name
        ? `${file} has no <${name}>.`
        : `${file} has no component of the API reference.`,
      hint: 'The controls set the props of one element in that file itself. Name its component, as in {{"playground": "Button", "demo": "Basic.tsx"}}.',
    });
  }
  const reference =
    names.length > 0
      ? candidates[0]
      : candidates.find((each) => findElement(entry.syntax, listNames(each)) === element);
  const base = derived ?? { file, derived: { exportName: 'default', from: entry.text } };
  return {
    name: name ?? reference?.name ?? names.at(-1) ?? '',
    element,
    reference,
    story,
    hasDemo: true,
    module: { ...base, name: moduleName + extname(entry.path), code: writeModule(element) },
  };
}
