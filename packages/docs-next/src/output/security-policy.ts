import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { escapeHtml } from '@vitrine/docs-core';

const INLINE_SCRIPT = /<script(?![^>]*\ssrc=)[^>]*>([^]*?)<\/script\s*>/gi;
/** It has to be in a page's first 1,024 bytes, so the policy comes after it. */
const CHARSET = /<meta charset="utf-8"\/?>/i;

function getHashes(html: string): string[] {
  const hashes = [...html.matchAll(INLINE_SCRIPT)].map(([, text = '']) => {
    // A browser hashes the text as it has parsed it.
    const parsed = text.replace(/\r\n?/g, '\n');
    return `'sha256-${createHash('sha256').update(parsed).digest('base64')}'`;
  });
  return [...new Set(hashes)];
}

/** The policy on one line, with the hashes in whichever directive governs script elements. */
function allowScripts(policy: string, hashes: string[]): string {
  const directives = policy
    .split(';')
    .flatMap((text) => (text.trim() ? [text.trim().split(/\s+/)] : []));
  const find = (wanted: string) => directives.find(([name]) => name?.toLowerCase() === wanted);

  let scripts = find('script-src-elem') ?? find('script-src');
  const fallback = find('default-src');
  if (!scripts && fallback) {
    // Styles read `default-src` too, and a hash there would cancel their 'unsafe-inline'.
    scripts = ['script-src', ...fallback.slice(1).filter((source) => source !== "'none'")];
    directives.push(scripts);
  }
  // The same goes for an author who allows every inline script.
  if (!scripts?.includes("'unsafe-inline'")) scripts?.push(...hashes);
  return directives.map((words) => words.join(' ')).join('; ');
}

/**
 * Writes a content security policy into a page, allowing the inline scripts that the page has. Next
 * puts each page's data in such scripts, so no one header could list them for a whole site.
 */
export function addSecurityPolicy(html: string, policy: string): string {
  const content = escapeHtml(allowScripts(policy, getHashes(html)));
  const meta = `<meta http-equiv="Content-Security-Policy" content="${content}">`;
  return html.replace(CHARSET, (charset) => charset + meta);
}

/** Adds the policy to every page of an export. The author's own HTML files stay as they are. */
export async function securePages(
  folder: string,
  policy: string,
  publicDirs: string[],
): Promise<void> {
  for (const path of await readdir(folder, { recursive: true })) {
    const isPage = /(^|[/\\])(index|404)\.html$/.test(path) && !path.startsWith('_vitrine');
    if (!isPage || publicDirs.some((each) => existsSync(join(each, path)))) continue;
    const file = join(folder, path);
    await writeFile(file, addSecurityPolicy(await readFile(file, 'utf8'), policy));
  }
}
