/** Whole numbers that add up to 100, or all 0. What rounding down leaves over goes to those that it took most from. */
export function percentagesOf(counts: readonly number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) return counts.map(() => 0);
  const exact = counts.map((count) => (100 * count) / total);
  const spare = exact.reduce((left, share) => left - Math.floor(share), 100);
  const raised = [...exact.keys()].sort((a, b) => (exact[b]! % 1) - (exact[a]! % 1)).slice(0, spare);
  return exact.map((share, at) => Math.floor(share) + Number(raised.includes(at)));
}
