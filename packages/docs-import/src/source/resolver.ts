import { isBuiltin } from 'node:module';
import { dirname, join, posix, resolve } from 'node:path';
import { ancestors, isInside } from '@vitrine/docs-content/files';
import { toPackageName } from '@vitrine/docs-core';
import ts from 'typescript';
import { isFields, pick, toFields, toText, toTexts } from '../static/values.js';
import { withScriptEndings, type Project } from './project.js';
import type { Member, Workspace } from './workspace.js';

/** Where an import leads. `text` is a file that is imported as a string. */
export type Resolution =
  | { kind: 'file'; file: string }
  | { kind: 'text'; file: string }
  | { kind: 'package'; name: string; range: string }
  | { kind: 'missing'; reason: string };

export interface Resolver {
  resolve(specifier: string, importer: string): Resolution;
}

export const isScript = (file: string): boolean => /\.[cm]?[jt]sx?$/.test(file);
export const isMarkdown = (file: string): boolean => /\.(mdx?|markdown|mdoc)$/i.test(file);

/** What a pattern's `*` stands for in a name, if the name matches. */
function matchStar(pattern: string, name: string) {
  const [head = '', tail] = pattern.split('*');
  if (tail === undefined) return pattern === name ? '' : undefined;
  return name.startsWith(head) && name.endsWith(tail)
    ? name.slice(head.length, name.length - tail.length)
    : undefined;
}

const listTargets = (entry: unknown): string[] =>
  isFields(entry)
    ? Object.entries(entry).flatMap(([condition, inner]) =>
        condition === 'types' ? [] : listTargets(inner),
      )
    : toTexts(entry);

const mapPatterns = (table: unknown, name: string) =>
  Object.entries(toFields(table)).flatMap(([pattern, entry]) => {
    const star = matchStar(pattern, name);
    return star === undefined ? [] : listTargets(entry).map((target) => target.replace('*', star));
  });

/** The files that a package gives for one of its paths, from its folder. */
function listEntries({ manifest }: Member, subpath: string) {
  const exported = mapPatterns(manifest.exports, `.${subpath}`);
  if (exported.length > 0) return exported;
  return subpath
    ? [`.${subpath}`]
    : [...listTargets(manifest.exports), ...toTexts([manifest.module, manifest.main])];
}

function isPacked({ manifest }: Member, entry: string) {
  const starts = toTexts(manifest.files).map((pattern) =>
    posix.join('.', pattern).replace(/\*.*/, ''),
  );
  return starts.length === 0 || starts.some((start) => posix.join('.', entry).startsWith(start));
}

/** Resolves as the old site's bundler did, from manifests alone. */
export function createResolver(project: Project, workspace: Workspace): Resolver {
  const findFile = (path: string) =>
    [
      path,
      ...withScriptEndings(path.replace(/\.[cm]?jsx?$/, '')),
      `${path}.json`,
      ...withScriptEndings(join(path, 'index')),
    ].find(project.has);

  // An `extends` may name a package that is not installed, which a library's reader refuses.
  function readAliases(config: string, specifier: string, depth = 0): string[] {
    const data: unknown = ts.parseConfigFileTextToJson(config, project.read(config) ?? '{}').config;
    const base = toText(pick(data, 'compilerOptions.baseUrl'));
    const parents =
      depth > 5 ? [] : toTexts(pick(data, 'extends')).filter((each) => each.startsWith('.'));
    return [
      ...[
        ...mapPatterns(pick(data, 'compilerOptions.paths'), specifier),
        ...(base ? [specifier] : []),
      ].map((target) => resolve(dirname(config), base ?? '.', target)),
      ...parents.flatMap((each) =>
        readAliases(
          resolve(dirname(config), each.replace(/(\.json)?$/, '.json')),
          specifier,
          depth + 1,
        ),
      ),
    ];
  }

  function findAliased(specifier: string, importer: string) {
    const configs = [dirname(importer), project.folder].flatMap(
      (start) =>
        ancestors(start)
          .filter((folder) => isInside(project.repository, folder))
          .flatMap((folder) => [join(folder, 'tsconfig.json'), join(folder, 'jsconfig.json')])
          .find(project.has) ?? [],
    );
    const owner = workspace.findOwner(importer);
    return [
      ...(specifier.startsWith('@site/')
        ? [join(project.folder, specifier.slice('@site/'.length))]
        : []),
      ...(specifier.startsWith('/') ? [join(project.folder, specifier)] : []),
      ...mapPatterns(owner?.manifest.imports, specifier).map((target) =>
        join(owner?.folder ?? '', target),
      ),
      ...configs.flatMap((config) => readAliases(config, specifier)),
    ]
      .map(findFile)
      .find(Boolean);
  }

  function findInMember(member: Member, subpath: string) {
    const entries = [...listEntries(member, subpath), `src${subpath}`, `.${subpath}`];
    return entries.map((entry) => findFile(join(member.folder, entry))).find(Boolean);
  }

  function locate(specifier: string, importer: string, needsFile: boolean): Resolution {
    const found = (file: string | undefined, reason: string): Resolution =>
      file ? { kind: 'file', file } : { kind: 'missing', reason };
    if (/^\.\.?(\/|$)/.test(specifier))
      return found(findFile(resolve(dirname(importer), specifier)), 'does not exist');

    const name = toPackageName(specifier);
    const subpath = specifier.slice(name.length);
    const isName = /^(@[\w.-]+\/)?\w[\w.-]*$/.test(name) && name !== '@site';
    const member = isName ? workspace.findMember(name, importer) : undefined;
    const range = member ? member.range : workspace.findRange(name, importer);
    const isShipped =
      !member || !subpath || listEntries(member, subpath).some((entry) => isPacked(member, entry));
    // A library's own alias stands for the package that its readers install.
    if (member && range && isShipped && !needsFile) return { kind: 'package', name, range };

    const file = findAliased(specifier, importer) ?? (member && findInMember(member, subpath));
    if (file) return { kind: 'file', file };
    if (needsFile)
      return found(
        findFile(join(project.folder, 'node_modules', specifier)),
        'is not in the repository',
      );
    if (range && !/^(workspace|file|link|portal|patch):/.test(range) && !member)
      return { kind: 'package', name, range };
    const hoisted =
      isName && !member && !range && !isBuiltin(specifier) && workspace.findHoisted(name);
    if (hoisted) return { kind: 'package', name, range: hoisted };
    return found(
      undefined,
      isBuiltin(specifier)
        ? 'is part of Node.js'
        : 'is neither a file nor a published package that package.json lists',
    );
  }

  return {
    resolve(specifier, importer) {
      const isText = /raw-loader.*!|\?raw$/.test(specifier);
      const found = locate(specifier.replace(/^.*!|\?.*$/g, ''), importer, isText);
      return isText && found.kind === 'file' ? { kind: 'text', file: found.file } : found;
    },
  };
}
