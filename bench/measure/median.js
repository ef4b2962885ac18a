const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Calls `measure` several times in turn, and gives the median of each of its figures. */
export async function medianOf(count, measure) {
  const runs = [];
  while (runs.length < count) runs.push(await measure(runs.length));
  return Object.fromEntries(
    Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]),
  );
}
