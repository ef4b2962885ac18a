import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CompiledSite } from '@vitrine/docs-content';
import type { ApiRow, ApiSection, PageModel } from '@vitrine/docs-core';

const MODULES = fileURLToPath(new URL('../../../../node_modules', import.meta.url));

/** Gives a site React's real types. */
export function installReactTypes(root: string): void {
  const link = join(root, 'node_modules/@types/react');
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(realpathSync(join(MODULES, '@types/react')), link, 'junction');
}

export function getSections({ body }: PageModel): ApiSection[] {
  return body.flatMap((block) => (block.type === 'api' ? block.sections : []));
}

export function getRows(page: PageModel): Record<string, ApiRow> {
  return Object.fromEntries(
    getSections(page).flatMap(({ rows }) => rows.map((row) => [row.id, row])),
  );
}

/** Each row on a line: `size?: 'a' | 'b' = 'a'`. */
export function describeRows(page: PageModel): string[] {
  return Object.values(getRows(page)).map(({ name, required, type, default: value }) => {
    const text = type.map((part) => part.text).join('');
    return `${name}${required ? '' : '?'}: ${text}${value ? ` = ${value.replaceAll('`', '')}` : ''}`;
  });
}

export function getHtml({ body }: PageModel): string {
  return body.map((block) => ('html' in block ? block.html : '')).join('');
}

/** `path` has no base path. */
export async function readTwin({ assets }: CompiledSite, path: string): Promise<string> {
  const twin = assets.find((asset) => asset.path === `${path}index.html.md`);
  if (!twin) throw new Error(`No twin at ${path}`);
  return String(await twin.read());
}

/** What a reader sees of a page's body. */
export function getText(page: PageModel): string {
  return getHtml(page)
    .replace(/<[^>]+>/g, '')
    .replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)));
}
