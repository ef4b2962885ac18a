import { Refusal } from '../records/refusal.js';

const MAX_BYTES = 16_000;

/** Counts the bytes as they come, as a chunked request does not say how many there are. */
export async function readJson({ body }: Request): Promise<unknown> {
  const bytes = new Uint8Array(MAX_BYTES);
  const reader = body?.getReader();
  let length = 0;
  try {
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      if (length + chunk.value.length > MAX_BYTES) {
        throw new Refusal(413, 'The body must be 16 kB at most.');
      }
      bytes.set(chunk.value, length);
      length += chunk.value.length;
    }
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes.subarray(0, length)));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(400, 'The body must be JSON, in UTF-8.');
  }
}
