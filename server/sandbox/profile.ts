/** A function in a bot's own files. `line` is where it begins. */
export type OwnFunction = { name: string; file: string; line: number };

/** `own` is spent in it and in the libraries that it calls. `total` adds the author's other functions that it calls. */
type FunctionCost = OwnFunction & { own: number; total: number };

/** `outside` is spent in no function of the author's. */
export type Costs = { functions: FunctionCost[]; outside: number };

export const TOP_LEVEL = "(top level)";
export const ANONYMOUS = "(anonymous)";

const keyOf = ({ name, file, line }: OwnFunction) => `${line} ${name} ${file}`;

/** Adds up where a bot spends its time or its budget. */
export class Profile {
  readonly #functions = new Map<string, FunctionCost>();
  #outside = 0;

  /** `stack` has the innermost function first. One that is there twice, by recursion, is charged once. */
  addSample(stack: readonly OwnFunction[], cost: number): void {
    const distinct = [...new Map(stack.map((one) => [keyOf(one), one])).values()];
    const functions = distinct.map((one, depth) => ({ ...one, own: depth === 0 ? cost : 0, total: cost }));
    this.add({ functions, outside: stack.length === 0 ? cost : 0 });
  }

  add({ functions, outside }: Costs): void {
    this.#outside += outside;
    for (const cost of functions) {
      const { own = 0, total = 0 } = this.#functions.get(keyOf(cost)) ?? {};
      this.#functions.set(keyOf(cost), { ...cost, own: own + cost.own, total: total + cost.total });
    }
  }

  /** The costliest first. */
  get costs(): Costs {
    const functions = [...this.#functions.values()].sort((a, b) => b.own - a.own || b.total - a.total);
    return { functions, outside: this.#outside };
  }
}
