import type { Receipt } from "../../../shared/match/journal.ts";

/** Adds up what a counted bot uses in a match. */
export class BudgetTally {
  #used = 0;
  #allowed = 0;
  #costliest: { round: number; used: number; allowed: number } | undefined;

  add(round: number, { used, allowed }: NonNullable<Receipt["budget"]>): void {
    this.#used += used;
    this.#allowed += allowed;
    if (used > (this.#costliest?.used ?? -1)) this.#costliest = { round, used, allowed };
  }

  /** `peak` is the costliest turn's use, and `allowed` that turn's allowance. */
  report(): { total: number; peak: number; allowed: number } | undefined {
    return this.#costliest && { total: this.#used, peak: this.#costliest.used, allowed: this.#costliest.allowed };
  }

  inWords(name: string, unit: string): string | undefined {
    if (!this.#costliest) return undefined;
    const { round, used, allowed } = this.#costliest;
    const counts = `${used.toLocaleString("en")} of ${allowed.toLocaleString("en")} ${unit}`;
    return `${name} used ${shareOf(this.#used, this.#allowed)} of its budget, and ${shareOf(used, allowed)} in its costliest turn (round ${round}: ${counts}).`;
  }
}

/** Rounded down, so that 100% is a turn that ran out. */
const shareOf = (used: number, allowed: number) => `${(Math.floor((1000 * used) / allowed) / 10).toFixed(1)}%`;
