/** Cuts a list into at most `count` runs of about the same size, before an item that `canStart` one. */
export function divide<Item>(
  items: Item[],
  count: number,
  getSize: (item: Item) => number,
  canStart: (item: Item) => boolean = () => true,
): Item[][] {
  const share = items.reduce((sum, item) => sum + getSize(item), 0) / count;
  const runs: Item[][] = [];
  let size = 0;
  for (const item of items) {
    const excess = size - runs.length * share;
    const isDue = excess >= 0 && (canStart(item) || excess >= share / 2);
    if (runs.length === 0 || (runs.length < count && isDue)) runs.push([]);
    runs.at(-1)?.push(item);
    size += getSize(item);
  }
  return runs;
}
