/** For each value, how many page loads it stands for. */
export type Weights = Map<number, number>;

/** The nearest rank, among the values that a later report has not taken back. */
export function getPercentile(weights: Weights, share: number): { value: number; total: number } {
  // Adding and taking away fractions leaves crumbs.
  const crumb = 1e-6;
  const kept = [...weights].filter(([, weight]) => weight > crumb).sort(([a], [b]) => a - b);
  const total = kept.reduce((sum, [, weight]) => sum + weight, 0);
  let seen = 0;
  const [value = 0] = kept.find(([, weight]) => (seen += weight) >= total * share - crumb) ?? [];
  return { value, total };
}
