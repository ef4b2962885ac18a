import { posix } from 'node:path';
import { pathFrom } from '@vitrine/docs-content/files';
import { deriveTitle } from '@vitrine/docs-core';
import { parseDocument, type Document } from 'yaml';
import type { Mount, NavItem, SourcePage } from './model.js';
import { toFields, toText, type Fields } from '../static/values.js';
import type { Project } from './project.js';

export interface Split {
  /** With its fences and its last line end. Empty if there is none. */
  head: string;
  body: string;
  document: Document;
  data: Fields;
}

export function splitFrontMatter(text: string): Split {
  const [head = '', yaml = ''] =
    /^\s*---[ \t]*\n((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/.exec(text) ?? [];
  const document = parseDocument(yaml, { uniqueKeys: false, logLevel: 'silent' });
  const split = { head, body: text.slice(head.length), document };
  try {
    return { ...split, data: toFields(document.toJS()) };
  } catch {
    return { ...split, data: {} };
  }
}

/** `/a/b`, with no `index` or slash at its end. */
export const toPath = (...parts: string[]): string =>
  posix
    .join('/', ...parts)
    .replace(/(\/index)?\/?$/, '')
    .normalize() || '/';

/** A file's path in its folder of pages, with no extension. */
export const stemOf = (file: string, { folder }: Mount): string =>
  pathFrom(folder, file).replace(/\.[^./]+$/, '');

/** The first sentence of a page's prose. */
function findLead(text: string): string | undefined {
  const prose = splitFrontMatter(text).body.replace(/^(```|~~~)[^]*?^\1/gm, '');
  const paragraph = prose
    .split(/\n\s*\n/)
    .find((each) => /^(?!import |export )\p{L}[^<{]*$/u.test(each.trim()));
  const plain = paragraph
    ?.replace(/\[(.*?)\]\(.*?\)/g, '$1')
    .replace(/[`*]/g, '')
    .replace(/\s+/g, ' ');
  return /^.{10,160}?(\.(?= |$)|。)/.exec(plain?.trim() ?? '')?.[0];
}

/** Reads a page's front matter and title. It is at its file's path, until a tool says otherwise. */
export function readPage(project: Project, file: string, mount: Mount): SourcePage | undefined {
  const text = project.read(file);
  if (text === undefined) return undefined;
  const { data, body } = splitFrontMatter(text);
  const path = toPath(mount.path, stemOf(file, mount));
  const heading = /^# +(.+)/m.exec(body.replace(/^(```|~~~)[^]*?^\1/gm, ''))?.[1];
  const shown = heading?.replace(/\s*[{[]#.*|[`*\\]/g, '').replace(/\[(.*?)\]\(.*?\)/g, '$1');
  const label = toText(data.title) ?? toText(shown) ?? (deriveTitle(path) || 'Home');
  const hasTitle = toText(data.title) ?? heading;
  const lead = toText(data.description) ?? findLead(text);
  return {
    file,
    path,
    mount,
    data,
    label,
    lead,
    frontMatter: hasTitle ? {} : { title: label },
  };
}

/** A folder of pages, as a tree. */
export interface Folder {
  name: string;
  /** From the mount, or empty for the mount itself. */
  stem: string;
  pages: Map<string, SourcePage>;
  folders: Map<string, Folder>;
}

export function toTree(pages: SourcePage[], getStem: (page: SourcePage) => string): Folder {
  const create = (name: string, stem: string): Folder => ({
    name,
    stem,
    pages: new Map(),
    folders: new Map(),
  });
  const root = create('', '');
  for (const page of pages) {
    const names = getStem(page).split('/');
    let folder = root;
    for (const name of names.slice(0, -1)) {
      const inner = folder.folders.get(name) ?? create(name, posix.join(folder.stem, name));
      folder.folders.set(name, inner);
      folder = inner;
    }
    folder.pages.set(names.at(-1) ?? '', page);
  }
  return root;
}

export const findFolder = (root: Folder | undefined, stem: string): Folder | undefined =>
  stem
    .split('/')
    .filter((name) => name && name !== '.')
    .reduce((folder, name) => folder?.folders.get(name), root);

/** Puts the entries that follow each separator, a heading with no children, under it. */
export function groupUnderHeadings(items: NavItem[]): NavItem[] {
  const grouped: NavItem[] = [];
  let open = grouped;
  for (const item of items) {
    if (!item.isHeading || item.children) open.push(item);
    else if (!item.label) open = grouped;
    else grouped.push({ ...item, children: (open = []) });
  }
  return grouped;
}

/** Numbered entries first, and then by name. */
export const byPosition = <Entry extends { position?: number; name: string }>(
  a: Entry,
  b: Entry,
): number =>
  (a.position ?? Number.MAX_VALUE) - (b.position ?? Number.MAX_VALUE) ||
  a.name.localeCompare(b.name, 'en');
