import type { ReadableStream } from 'node:stream/web';
import { MAX_FILE_BYTES, tooLarge } from './source.js';

const TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface Download {
  status: number;
  isHtml: boolean;
  /** Empty unless the status is a success. */
  text: string;
}

function explain(url: URL, error: Error): never {
  const cause = error.cause instanceof Error && error.cause.message ? error.cause : error;
  throw new Error(`${url} could not be read: ${cause.message}`, { cause: error });
}

async function readText(response: Response, url: URL): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of (response.body as ReadableStream | null) ?? []) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    explain(url, error as Error);
  }
  if (size > MAX_FILE_BYTES) throw tooLarge(url.href);
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Gets a URL. It follows redirects only within its origin. */
export async function download(first: URL): Promise<Download> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  let url = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
    const response = await fetch(url, { redirect: 'manual', signal }).catch((error) =>
      explain(first, error),
    );
    const { ok, status, headers } = response;
    const isHtml = headers.get('content-type')?.includes('html') ?? false;
    if (ok) return { status, isHtml, text: await readText(response, url) };

    await response.body?.cancel();
    const location = headers.get('location');
    if (!location || !REDIRECTS.includes(status)) return { status, isHtml, text: '' };
    url = new URL(location, url);
    if (url.origin !== first.origin) {
      throw new Error(
        `${first} redirects to ${url}, and nothing outside ${first.origin} is read. ` +
          'If the site is there, start the server with that address.',
      );
    }
  }
  throw new Error(`${first} redirects more than ${MAX_REDIRECTS} times.`);
}
