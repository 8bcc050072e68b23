/** One step of a published order: the higher value is better. `name` completes the words "ahead on". */
export type Criterion<T> = { name: string; value(item: T): number };

/** The first criterion that tells two items apart. */
export function decider<T>(criteria: readonly Criterion<T>[], a: T, b: T): Criterion<T> | undefined {
  return criteria.find(({ value }) => value(a) !== value(b));
}

/** Compares for a sort that puts the best first. */
export function bestFirst<T>(criteria: readonly Criterion<T>[]): (a: T, b: T) => number {
  return (a, b) => {
    const criterion = decider(criteria, a, b);
    return criterion ? criterion.value(b) - criterion.value(a) : 0;
  };
}
