import type { Tipster } from "../../../shared/event/picks.ts";
import { ranksOf } from "../../../shared/ranks.ts";
import type { Backers, Picker } from "../../store/picks.ts";

type Tally = Pick<Tipster, "right" | "wrong">;

/** Best first. */
export type Scores = Map<Picker, Tipster>;

const NOBODY: readonly number[] = [];

/** One tournament's pickers. A match's picks are closed before it has winners, so only a change of those is counted. */
export class Scoreboard {
  readonly #tallies = new Map<Picker, Tally>();
  /** By fixture. */
  readonly #counted = new Map<string, readonly number[]>();
  #scores: Scores | undefined;

  /** Of those who have had a pick scored. */
  scores(
    picked: ReadonlyMap<string, Backers>,
    winnersOf: (fixture: string) => readonly number[] | null | undefined,
  ): Scores {
    for (const [fixture, backers] of picked) {
      const [before, now] = [this.#counted.get(fixture) ?? NOBODY, winnersOf(fixture) ?? NOBODY];
      if (now === before) continue;
      this.#add(backers, before, -1);
      this.#add(backers, now, 1);
      this.#counted.set(fixture, now);
    }
    this.#scores ??= ranked(this.#tallies);
    return this.#scores;
  }

  #add(backers: Backers, winners: readonly number[], times: number): void {
    if (winners.length === 0) return;
    this.#scores = undefined;
    for (const [seat, pickers = []] of backers.entries()) {
      const outcome = winners.includes(seat) ? "right" : "wrong";
      for (const picker of pickers) {
        if (!this.#tallies.has(picker)) this.#tallies.set(picker, { right: 0, wrong: 0 });
        this.#tallies.get(picker)![outcome] += times;
      }
    }
  }
}

/** Of equals, whoever began picking first is listed first. */
function ranked(tallies: Map<Picker, Tally>): Scores {
  const bestFirst = (a: Tally, b: Tally) => b.right - a.right || a.wrong - b.wrong;
  const rows = [...tallies]
    .filter(([, { right, wrong }]) => right + wrong > 0)
    .sort(([one, a], [other, b]) => bestFirst(a, b) || one.id - other.id);
  const ranks = ranksOf(rows, ([, a], [, b]) => bestFirst(a, b));
  const lastPlaces = new Map(ranks.map((rank, at) => [rank, at + 1]));
  return new Map(
    rows.map(([picker, tally], at) => {
      const rank = ranks[at]!;
      return [picker, { nickname: picker.nickname, rank, sharing: lastPlaces.get(rank)! - rank + 1, ...tally }];
    }),
  );
}
