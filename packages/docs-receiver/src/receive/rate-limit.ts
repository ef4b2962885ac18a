export const WINDOW_SECONDS = 60;
const SLOTS = 2 ** 16;

/** FNV-1a, folded to a slot. */
function getSlot(text: string, seed: number): number {
  let hash = seed;
  for (let index = 0; index < text.length; index += 1) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash ^ (hash >>> 16)) & (SLOTS - 1);
}

/**
 * Returns a function that counts a request, and says whether it is within the minute's limit.
 * Senders are counters in a table of fixed size, shuffled every minute: it holds no address, and no
 * flood makes it grow. The price is that two senders now and then share an allowance for a minute.
 */
export function createRateLimit(limit: number): (sender: string) => boolean {
  const counts = new Uint32Array(SLOTS);
  let start = -Infinity;
  let seed = 0;

  return (sender) => {
    if (Math.abs(Date.now() - start) >= WINDOW_SECONDS * 1000) {
      start = Date.now();
      seed = Math.floor(Math.random() * 2 ** 32);
      counts.fill(0);
    }
    const slot = getSlot(sender, seed);
    const count = (counts[slot] ?? 0) + 1;
    counts[slot] = count;
    return count <= limit;
  };
}
