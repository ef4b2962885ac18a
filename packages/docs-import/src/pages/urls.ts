import { dirname, join, posix, resolve } from 'node:path';
import { isInside, pathFrom } from '@vitrine/docs-content/files';
import { decodePath, encodePath, isOutsideUrl, splitUrl } from '@vitrine/docs-core';
import type { SourcePage } from '../source/model.js';
import { placeOf, wayTo } from '../output.js';
import { stemOf, toPath } from '../source/pages.js';
import { isMarkdown } from '../source/resolver.js';
import type { Draft, Job } from './draft.js';

/** Copies an image or a download, and gives its URL. It stays among the pages if it was there. */
export function carryAsset({ job, page, place }: Draft, file: string): string {
  const served = job.site.publicFolders.find((folder) => isInside(folder, file));
  if (served) return encodePath(`/${pathFrom(served, file)}`);
  const isBeside = isInside(page.mount.folder, file) && !page.language;
  const copy = isBeside
    ? posix.join('content', page.mount.path, pathFrom(page.mount.folder, file))
    : placeOf(job.source, file);
  job.output.files.set(copy, { copy: file });
  return encodePath(wayTo(place, copy));
}

function listCandidates({ job: { source, site }, file, page }: Draft, path: string): string[] {
  const original = site.pages.find((each) => each.path === page.path && !each.language) ?? page;
  const aliased = /^[@~]/.test(path) ? source.resolver.resolve(path, file) : undefined;
  if (aliased?.kind === 'file') return [aliased.file];
  const roots = [page.mount.folder, original.mount.folder, source.folder].map((folder) =>
    join(folder, path),
  );
  return path.startsWith('/')
    ? roots
    : [resolve(dirname(file), path), resolve(dirname(original.file), path), ...roots];
}

const findPage = ({ site }: Job, path: string): SourcePage | undefined =>
  site.pages.find((page) => page.path === path && !page.language) ??
  site.pages.find((page) => page.path === path);

/** The path that a URL of the old site stands for: with no base path, and not in the page's language. */
function toSitePath({ job: { site }, page }: Draft, path: string): string {
  return [site.basePath, `/${page.language ?? site.languages[0]}`].reduce<string>(
    (rest, prefix) =>
      prefix && `${rest}/`.startsWith(`${prefix}/`) ? rest.slice(prefix.length) || '/' : rest,
    path,
  );
}

function findTarget(draft: Draft, path: string): string | undefined {
  const { job, page, file, place } = draft;
  const candidates = listCandidates(draft, path);
  const named = candidates
    .map((each) => job.site.pages.find((other) => other.file === each && !other.text))
    .find(Boolean);
  if (named && isMarkdown(path)) {
    const target = job.places.get(findPage(job, named.path) ?? named);
    return encodePath(target && place.startsWith('content/') ? wayTo(place, target) : named.path);
  }

  const fromFile = posix.dirname(posix.join(page.mount.path, stemOf(file, page.mount)));
  const bases = [posix.dirname(page.path), page.path, fromFile];
  const bare = path.replace(/\.(mdx?|html)$/, '');
  const readings = path.startsWith('/')
    ? [toSitePath(draft, bare), bare]
    : (job.site.hasFinalSlash ? [page.path, ...bases] : bases).map((base) =>
        posix.join(base, bare),
      );
  for (const reading of readings.map((each) => toPath(each))) {
    const [, language = '', rest = '/'] = /^\/([^/]*)(.*)/.exec(reading) ?? [];
    const isServed =
      findPage(job, reading) ||
      job.site.apiPaths?.includes(reading) ||
      (job.site.languages.includes(language) && findPage(job, toPath(rest)));
    if (isServed) return encodePath(reading) + (path.endsWith('/') && reading !== '/' ? '/' : '');
    const moved = job.site.redirects.get(reading);
    if (moved) return moved;
  }
  return undefined;
}

/** A URL as the new site needs it. For an image that does not exist, there is none. */
export function rewriteUrl(
  draft: Draft,
  offset: number,
  written: string,
  isImage: boolean,
): string | undefined {
  const { source, site } = draft.job;
  const url = written.replace(/^pathname:\/\//, '').replace(/#_top$/, '#top');
  const linked = isOutsideUrl(url) ? undefined : site.findLinked?.(url);
  if (linked) return linked;
  const { pathname, query, hash } = splitUrl(url);
  if (!pathname || isOutsideUrl(url)) return url;
  const path = decodePath(pathname);

  const target = isImage ? undefined : findTarget(draft, path);
  if (target) {
    const anchor = site.anchors?.get(toPath(target) + hash) ?? hash;
    return target.includes('#') ? target : target + query + anchor;
  }
  const served = site.publicFolders.flatMap((folder) =>
    [toSitePath(draft, path), path].map((each) => join(folder, posix.join('/', each))),
  );
  const candidates = listCandidates(draft, path);
  const file = (
    path.startsWith('/') ? [...served, ...candidates] : [...candidates, ...served]
  ).find(source.has);
  const isPublic = file && served.includes(file);
  if (file && (isPublic || (!isMarkdown(file) && !posix.basename(path).startsWith('.'))))
    return carryAsset(draft, file) + query + hash;
  if (file && site.repository?.startsWith('https://github.com/')) {
    return `${site.repository}/blob/HEAD/${encodePath(pathFrom(source.repository, file))}${hash}`;
  }

  if (isImage)
    return void draft.note(offset, 'link', `The image "${path}" was not found, and is left out.`);
  draft.note(offset, 'link', `The link "${path}" leads to nothing that was imported.`, 'change');
  return path.startsWith('/') ? encodePath(toSitePath(draft, path)) + query + hash : url;
}
