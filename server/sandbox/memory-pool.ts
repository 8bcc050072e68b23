/** The bots of one match, none of which gives its memory back until all have played on. */
type Group = { most: number; held: number };

/** One bot's part of a pool. */
export type Share = {
  /** Resolves once the bot may hold so many bytes in all. One call is open at a time. */
  hold(bytes: number): Promise<void>;
  /** Gives all back for good. A call that is still open resolves, with nothing granted. */
  leave(): void;
};

/**
 * Keeps what bots hold under a bound, by making them wait. It grants only what leaves some order in which every match
 * could grow to its most and finish (the banker's algorithm), so matches never wait for each other in a circle.
 */
export class MemoryPool {
  readonly #bound: number;
  readonly #groups = new Map<object, Group>();
  /** Each tries to get what it waits for, oldest first. */
  readonly #waiting = new Set<() => void>();

  constructor(boundBytes: number) {
    this.#bound = boundBytes;
  }

  get heldBytes(): number {
    return [...this.#groups.values()].reduce((sum, { held }) => sum + held, 0);
  }

  /** `match` is any object that its bots share. They must all join before any of them holds anything. */
  join(match: object, mostBytes: number): Share {
    const group = this.#groups.get(match) ?? { most: 0, held: 0 };
    this.#groups.set(match, group);
    group.most += mostBytes;
    let held = 0;
    let hasLeft = false;

    const tryToHold = (bytes: number) => {
      group.held += bytes - held;
      if (bytes <= held || this.#isSafe()) held = bytes;
      else group.held -= bytes - held;
      return held === bytes;
    };

    return {
      hold: (bytes) =>
        new Promise((resolve) => {
          const isShrinking = bytes < held;
          const attempt = () => {
            if (!hasLeft && !tryToHold(bytes)) return;
            this.#waiting.delete(attempt);
            resolve();
          };
          this.#waiting.add(attempt);
          attempt();
          if (isShrinking) this.#retry();
        }),
      leave: () => {
        if (hasLeft) return;
        hasLeft = true;
        tryToHold(0);
        group.most -= mostBytes;
        if (group.most === 0) this.#groups.delete(match);
        this.#retry();
      },
    };
  }

  #retry(): void {
    for (const attempt of this.#waiting) attempt();
  }

  /** A match that could outgrow the whole pool is taken to need just all of it, and so passes the bound only alone. */
  #isSafe(): boolean {
    let free = this.#bound - this.heldBytes;
    const needOf = ({ most, held }: Group) => Math.min(most, this.#bound) - held;
    const groups = [...this.#groups.values()].sort((a, b) => needOf(a) - needOf(b));
    return groups.every((group) => {
      const canFinish = needOf(group) <= free;
      free += group.held;
      return canFinish;
    });
  }
}
