import { dirname, join, resolve } from 'node:path';
import { ancestors, isInside } from '@vitrine/docs-content/files';
import { globSync } from 'tinyglobby';
import { pick, toFields, toText, type Fields } from '../static/values.js';
import type { Project } from './project.js';

/** A package whose source is in the repository. */
export interface Member {
  folder: string;
  name: string;
  manifest: Fields;
  /** The range by which a registry gives it, if it is published. */
  range: string | undefined;
}

export interface Workspace {
  /** The range that the nearest `package.json` gives a package, with a catalog's entry looked up. */
  findRange(name: string, importer?: string): string | undefined;
  /** The range of a package that no manifest lists, and that npm or Yarn put within every file's reach. */
  findHoisted(name: string): string | undefined;
  /** The package itself, where the importer takes it from the repository. */
  findMember(name: string, importer?: string): Member | undefined;
  /** The package that a file belongs to. */
  findOwner(file: string): Member | undefined;
}

const LISTS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];

export function openWorkspace(project: Project): Workspace {
  const { repository } = project;
  const site = join(project.folder, 'package.json');
  const members = new Map<string, Member | undefined>();
  let folders: string[] | undefined;

  function readMember(folder: string): Member | undefined {
    if (members.has(folder)) return members.get(folder);
    const file = join(folder, 'package.json');
    const manifest = toFields(project.readData(file));
    const version = toText(manifest.version);
    const isPublished = !manifest.private && version && !version.startsWith('0.0.0');
    const name = toText(manifest.name) ?? '';
    const member = project.has(file)
      ? { folder, name, manifest, range: isPublished ? `^${version}` : undefined }
      : undefined;
    members.set(folder, member);
    return member;
  }

  const listOwners = (file: string) =>
    ancestors(dirname(file))
      .filter((folder) => isInside(repository, folder))
      .flatMap((folder) => readMember(folder) ?? []);

  function findDeclared(name: string, importer: string) {
    for (const { folder, manifest } of [...listOwners(importer), ...listOwners(site)]) {
      const range = LISTS.map((list) => toText(toFields(manifest[list])[name])).find(Boolean);
      if (range) return { folder, range };
    }
    return undefined;
  }

  function findRange(name: string, importer = site) {
    const range = findDeclared(name, importer)?.range;
    if (!range?.startsWith('catalog:')) return range;
    const catalog = range.slice('catalog:'.length) || 'default';
    const root = readMember(repository)?.manifest;
    return [project.readData(join(repository, 'pnpm-workspace.yaml')), root?.workspaces, root]
      .flatMap((each) => [toFields(pick(each, 'catalogs'))[catalog], pick(each, 'catalog')])
      .map((ranges) => toText(toFields(ranges)[name]))
      .find(Boolean);
  }

  let locks: { npm: Fields; yarn: string[] } | undefined;

  function findHoisted(name: string) {
    const find = (file: string) =>
      [project.folder, repository].map((folder) => join(folder, file)).find(project.has);
    if (!locks) {
      const [npm, yarn] = [find('package-lock.json'), find('yarn.lock')];
      locks = {
        npm: toFields(pick(npm && project.readData(npm), 'packages')),
        yarn: ((yarn && project.read(yarn)) || '').split('\n\n'),
      };
    }
    const entry = locks.yarn.findLast((each) => each.replace(/^\s*"?/, '').startsWith(`${name}@`));
    const version =
      toText(pick(locks.npm[`node_modules/${name}`], 'version')) ??
      /^ +version:? "?([^"\s]+)/m.exec(entry ?? '')?.[1];
    return version && !version.startsWith('0.0.0') ? `^${version}` : undefined;
  }

  function findMember(name: string, importer = site) {
    const declared = findDeclared(name, importer);
    const path =
      declared &&
      /^(?:(?:file|link|portal|workspace):)?(\.\.?(?:\/.*)?)$/.exec(declared.range)?.[1];
    if (declared && path) return readMember(resolve(declared.folder, path));
    if (declared && !/^(workspace:|\*$|0\.0\.0)/.test(declared.range)) return undefined;
    folders ??= globSync('**/package.json', {
      cwd: repository,
      ignore: ['**/node_modules'],
      deep: 4,
      followSymbolicLinks: false,
    })
      .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
      .map((file) => dirname(join(repository, file)));
    const holders = folders.filter((folder) =>
      project.read(join(folder, 'package.json'))?.includes(`"${name}"`),
    );
    return holders.map(readMember).find((member) => member?.name === name);
  }

  return { findRange, findHoisted, findMember, findOwner: (file) => listOwners(file)[0] };
}
