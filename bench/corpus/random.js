/** Seeded random helpers (mulberry32). */
export function createRandom(seed) {
  const next = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let t = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (limit) => Math.floor(next() * limit);
  const pick = (list) => list[int(list.length)];
  /** `count` different results of `draw`. */
  const distinct = (count, draw) => {
    const found = new Set();
    while (found.size < count) found.add(draw());
    return [...found];
  };
  return { int, pick, distinct };
}
