import { join } from 'node:path';
import { listFiles } from '@vitrine/docs-content/files';
import type { Content } from '../output.js';
import { isMarkdown } from '../source/resolver.js';
import { hashContent, hashFile } from './files.js';

export interface FilePlan {
  write: Map<string, Content>;
  remove: string[];
  /** The author's files and deletions that stand in place of the import's. */
  kept: string[];
  record: Map<string, string>;
  /** Whether the author's pages may rely on the starter's demos and library, which then stay. */
  usesStarter: boolean;
}

interface Options {
  root: string;
  starter: string | undefined;
  force: boolean;
  record: Map<string, string>;
}

const listAll = (root: string, folders: string[]) =>
  folders.flatMap((folder) =>
    listFiles(join(root, folder)).files.map((file) => `${folder}/${file}`),
  );

/** What two files share when they are the same page. */
const toPageKey = (file: string) =>
  /^content\//.test(file) && isMarkdown(file)
    ? file.replace(/(\/index)?((\.[\w-]+)?)\.mdx?$/i, '$2.md').toLowerCase()
    : file;

export function planFiles(
  files: Map<string, Content>,
  { root, starter, force, record }: Options,
): FilePlan {
  const startersOwn = new Map(
    (starter ? listAll(starter, ['content', 'public', 'src']) : []).map((file) => [
      file,
      hashFile(join(starter ?? '', file)),
    ]),
  );
  const present = new Map(
    [
      ...listAll(root, ['content', 'src']),
      ...startersOwn.keys(),
      ...record.keys(),
      ...files.keys(),
    ].flatMap((file) => {
      const hash = hashFile(join(root, file));
      return hash ? [[file, hash] as const] : [];
    }),
  );
  const isUntouched = (file: string) =>
    [record.get(file), startersOwn.get(file)].includes(present.get(file));
  const authors = [...present.keys()].filter((file) => !isUntouched(file));
  const plan: FilePlan = {
    write: new Map(),
    remove: [],
    kept: [],
    record: new Map(),
    usesStarter: false,
  };

  for (const [file, content] of files) {
    const hash = hashContent(content);
    const rivals = authors.filter(
      (each) =>
        toPageKey(each) === toPageKey(file) && !(each === file && present.get(file) === hash),
    );
    const isDeleted = record.has(file) && !present.has(file);
    if (!force && (rivals.length > 0 || isDeleted)) {
      plan.kept.push(...(rivals.length > 0 ? rivals : [file]));
      for (const each of [file, ...rivals])
        if (record.has(each)) plan.record.set(each, record.get(each) ?? '');
      continue;
    }
    plan.record.set(file, hash);
    plan.remove.push(...rivals.filter((each) => each !== file));
    if (present.get(file) !== hash) plan.write.set(file, content);
  }

  plan.usesStarter = authors.some(
    (file) =>
      /^(content|src)\//.test(file) &&
      !record.has(file) &&
      !plan.record.has(file) &&
      !plan.remove.includes(file),
  );
  const isNeeded = (file: string) => plan.usesStarter && !record.has(file) && !isMarkdown(file);
  plan.remove.push(
    ...[...present.keys()].filter(
      (file) => !files.has(file) && isUntouched(file) && !isNeeded(file),
    ),
  );
  return plan;
}
