/** Round values that enclose these, from the lowest up: three to six of them. */
export function ticksAround(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values) - 0.5, Math.max(...values) + 0.5];
  const least = (high - low) / 4;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = Math.max(1, power * [1, 2, 5, 10].find((factor) => power * factor >= least)!);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
}

/** Which of these labels have room, if each is centred on its `x` and the later ones come first. */
export function withRoom<Label extends { x: number; width: number }>(labels: readonly Label[]): Label[] {
  let edge = Number.POSITIVE_INFINITY;
  return labels.toReversed().filter(({ x, width }) => {
    if (x + width / 2 > edge) return false;
    edge = x - width / 2;
    return true;
  });
}
