import type { JournalEntry } from "../../../shared/match/journal.ts";
import type { MatchResult } from "../../../shared/match/result.ts";

/** `peak` is the costliest turn's use, and `allowed` that turn's allowance. */
type BudgetUse = { total: number; peak: number; allowed: number };

/** Adds up what the counted seats of a match use. */
export class BudgetTally {
  readonly #bySeat = new Map<number, BudgetUse>();

  add({ receipts }: JournalEntry): void {
    for (const [seat, { budget }] of receipts.entries()) {
      if (!budget) continue;
      const before = this.#bySeat.get(seat);
      const { peak, allowed } = before && before.peak >= budget.used ? before : { ...budget, peak: budget.used };
      this.#bySeat.set(seat, { total: (before?.total ?? 0) + budget.used, peak, allowed });
    }
  }

  addTo(result: MatchResult) {
    return {
      ...result,
      players: result.players.map((player, seat) => ({ ...player, budget: this.#bySeat.get(seat) })),
    };
  }
}
