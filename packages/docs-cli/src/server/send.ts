import { realpath, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, dirname, join, sep } from 'node:path';
import { lookup } from 'mrmime';
import send from 'send';

/** The file at a decoded URL path, unless the path or a symbolic link leads out of `folder`. */
export async function findFile(folder: string, path: string): Promise<string | undefined> {
  try {
    const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
    return file.startsWith(root + sep) && (await stat(file)).isFile() ? file : undefined;
  } catch {
    return undefined;
  }
}

/** Sends a file with its type, validators and ranges, under the response's status. */
export function sendFile(
  request: IncomingMessage,
  response: ServerResponse,
  file: string,
  cacheControl: string,
): void {
  response.setHeader('cache-control', cacheControl);
  const options = { root: dirname(file), dotfiles: 'allow', lastModified: false } as const;
  send(request, encodeURIComponent(basename(file)), options).pipe(response);
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

/** Never a permanent redirect: the next site on this port would inherit it from the browser's cache. */
export function sendRedirect(response: ServerResponse, location: string): void {
  response.writeHead(307, { location, 'cache-control': 'no-store' }).end();
}

/** Sends a file that was made for this request. */
export function sendAsset(response: ServerResponse, path: string, body: string | Uint8Array): void {
  const type =
    (lookup(path) ?? 'application/octet-stream') +
    (typeof body === 'string' ? '; charset=utf-8' : '');
  response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
}
