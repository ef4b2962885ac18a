import { applyEdits, lineAt, pathFrom, type Edit } from '@vitrine/docs-content/files';
import type { Source } from '../source/model.js';
import { addStandIn, placeOf, wayTo, type Output } from '../output.js';
import { isScript } from '../source/resolver.js';
import { writeImports, type Binding } from '../static/syntax.js';
import { isStyle, linkModule, type Target } from './link-module.js';
import { mendCss } from './mend-css.js';
import { findScriptReferences, findStyleReferences, type Reference } from './references.js';
import { runsOnServer } from './server.js';
import { findStandIn } from './stand-ins.js';

/** A file of the old site, and its place in the new one. */
export interface Importer {
  file: string;
  place: string;
}

/** Brings over what an import needs: all of it, or else nothing. */
export interface Carrier {
  /** Why the import cannot work in the new site, as a clause. Nothing is written. */
  findObstacle(wanted: Wanted, importer: string): string | undefined;
  /** Gives the import as the new site has to write it. */
  carry<Import extends Wanted>(wanted: Import, importer: Importer): Import;
  /** Adds a module that is not on disk. Its imports are read from its folder. */
  define(file: string, text: string): void;
}

type Wanted = Pick<Binding, 'specifier' | 'imported'>;

interface Module {
  text: string | undefined;
  links: { reference: Reference; target: Target }[];
}

export function createCarrier(source: Source, output: Output, usesLoaders: boolean): Carrier {
  const madeUp = new Map<string, string>();
  const modules = new Map<string, Module>();
  const carried = new Set<string>();
  const obstacles = new Map<string, string | undefined>();
  const isCode = (file: string) => isScript(file) || isStyle(file);
  const standsIn = ({ specifier, imported }: Wanted) => findStandIn(specifier, imported);
  const isReplaced = ({ declaration }: Reference) =>
    declaration?.bindings.every((each) => each.isType || standsIn(each)) &&
    declaration.bindings.some(standsIn);

  function link(specifier: string, importer: string): Target {
    const target: Target = madeUp.has(specifier)
      ? { kind: 'file', file: specifier }
      : linkModule(source, specifier, importer, usesLoaders);
    if (target.kind === 'file' && target.text) madeUp.set(target.file, target.text);
    return target;
  }

  function open(file: string): Module {
    const known = modules.get(file);
    if (known) return known;
    const text = isCode(file) ? (madeUp.get(file) ?? source.read(file)) : undefined;
    const references = isStyle(file)
      ? findStyleReferences(text ?? '')
      : findScriptReferences(file, text ?? '');
    const module = {
      text,
      links: references.map((reference) => ({
        reference,
        target: link(reference.specifier, file),
      })),
    };
    modules.set(file, module);
    return module;
  }

  function inspect(entry: string): string | undefined {
    const files = new Set([entry]);
    for (const file of files) {
      const { text = '', links } = open(file);
      const name = pathFrom(source.folder, file);
      if (isCode(file) && open(file).text === undefined) return `${name} cannot be read`;
      if (isScript(file) && runsOnServer(file, text)) return `${name} runs on a server`;
      if (isStyle(file) && /(^|[{;])\s*@apply\b/m.test(text))
        return `${name} needs the old site's Tailwind`;
      for (const { reference, target } of links) {
        if (reference.isOptional || isReplaced(reference)) continue;
        if (target.kind === 'file') files.add(target.file);
        if (target.kind !== 'missing') continue;
        return `${name}:${lineAt(text, reference.start)} imports "${reference.specifier}", which ${target.reason}`;
      }
    }
    return undefined;
  }

  function findFault(file: string) {
    if (!obstacles.has(file)) obstacles.set(file, inspect(file));
    return obstacles.get(file);
  }

  function toSpecifier(specifier: string, target: Target, place: string) {
    if (target.kind === 'package') output.packages.set(target.name, target.range);
    if (target.kind !== 'file') return specifier;
    write(target.file);
    return wayTo(place, placeOf(source, target.file))
      .replace(/(\/index)?\.[jt]sx?$/, (ending, index) =>
        index && /\/index(\.\w+)?$/.test(specifier) ? ending.replace(/\.\w+$/, '') : '',
      )
      .replace(/^\.\.?$/, '$&/index');
  }

  function carry<Import extends Wanted>(wanted: Import, { file, place }: Importer): Import {
    const imported = standsIn(wanted);
    if (!imported)
      return {
        ...wanted,
        specifier: toSpecifier(wanted.specifier, link(wanted.specifier, file), place),
      };
    return {
      ...wanted,
      imported,
      specifier: wayTo(place, addStandIn(output, 'stand-ins.tsx')).replace(/\.tsx$/, ''),
    };
  }

  function write(file: string) {
    if (carried.has(file)) return;
    carried.add(file);
    const place = placeOf(source, file);
    const { text, links } = open(file);
    const edits = links.flatMap(({ reference, target }): Edit | [] => {
      const { declaration, specifier, start, end } = reference;
      const isLost =
        reference.isOptional &&
        (target.kind === 'missing' || (target.kind === 'file' && findFault(target.file)));
      if (declaration && (isLost || isReplaced(reference))) {
        const values = declaration.bindings.filter(({ isType }) => !isType);
        // An import of types from a module that is not there would stop the build too.
        const types = declaration.bindings.filter(({ isType }) => isType);
        const lines = [
          writeImports(values.map((each) => carry(each, { file, place }))),
          ...types.map(({ local }) => `type ${local} = any;`),
        ];
        return { ...declaration, text: lines.filter(Boolean).join('\n') };
      }
      if (isLost) return [];
      return { start, end, text: toSpecifier(specifier, target, place) };
    });
    if (file.endsWith('.scss'))
      output.packages.set('sass', source.workspace.findRange('sass') ?? '^1');
    // The stand-in for Tailwind's stylesheet brings its classes.
    const edited = applyEdits(text ?? '', edits).replace(/^@tailwind \w+;/gm, (rule) =>
      isStyle(file) ? '' : rule,
    );
    output.files.set(
      place,
      text === undefined
        ? { copy: file }
        : file.endsWith('.css')
          ? mendCss(source, file, edited)
          : edited,
    );
  }

  return {
    carry,
    define: (file, text) => void madeUp.set(file, text),
    findObstacle(wanted, importer) {
      if (standsIn(wanted)) return undefined;
      const target = link(wanted.specifier, importer);
      if (target.kind === 'missing') return `"${wanted.specifier}" ${target.reason}`;
      return target.kind === 'file' ? findFault(target.file) : undefined;
    },
  };
}
