import type { Tipster } from "../../../shared/event/picks.ts";
import { ranksOf } from "../../../shared/ranks.ts";
import { bestOf } from "../../../shared/tournament/spec.ts";
import type { TournamentState } from "../../../shared/tournament/state.ts";
import { Cache } from "../../store/cache.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Picker } from "../../store/picks.ts";
import type { Store } from "../../store/store.ts";
import type { Matches } from "../matches/matches.ts";
import type { Settings } from "../settings.ts";
import type { Tournament } from "../tournaments/tournament.ts";
import { type Entry, type Programme, programmeOf } from "./programme.ts";

type Parts = { store: Store; settings: Settings; matches: Matches };

type Tally = Pick<Tipster, "right" | "wrong">;

/** Best first. */
type Scores = Map<Picker, Tipster>;

type Worked = Programme & {
  removed: Set<string>;
  open?: { writes: number; entries: Entry[] };
  scored?: { erasures: number; scores: Scores };
};

/**
 * Which matches can be picked, and how the pickers stand. No score is stored: each follows from the picks and from the
 * tournament's state, which holds only what is public, and which every ruling mends.
 */
export class Picks {
  readonly #parts: Parts;
  /** By tournament: the fixtures of which any match has been played, if only in part and even if it no longer counts. */
  readonly #begun = new Map<string, Cache<string, true>>();
  readonly #worked = new WeakMap<TournamentState, Worked>();
  /** How often a tournament's match has changed, as every phone asks for what follows from that. */
  #writes = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    for (const match of parts.store.matches.inTournaments()) this.#learn(match);
    parts.matches.on("write", (match) => this.#learn(match));
  }

  entry(tournament: Tournament, fixture: string): Entry | undefined {
    return this.#work(tournament).entries.get(fixture);
  }

  /** Once it has, its picks are closed for good: a match that was voided can count again, and the room has seen it. */
  hasBegun({ record }: Tournament, fixture: string): boolean {
    return this.#begun.get(record.id)?.has(fixture) ?? false;
  }

  isOpen(tournament: Tournament, { fixture, players, after }: Entry): boolean {
    if (!this.#parts.settings.now.picks || tournament.record.cancelled) return false;
    if (this.hasBegun(tournament, fixture) || (after && !this.hasBegun(tournament, after))) return false;
    const { removed } = this.#work(tournament);
    return removed.size === 0 || players.filter((entrant) => !removed.has(entrant)).length > 1;
  }

  /** In the order of play, but one that is queued is about to start, whichever stage it is in. */
  open(tournament: Tournament): readonly Entry[] {
    if (!this.#parts.settings.now.picks || tournament.record.cancelled) return [];
    const worked = this.#work(tournament);
    if (worked.open?.writes !== this.#writes) {
      const isQueued = ({ fixture }: Entry) => +(tournament.matchOf(fixture)?.status === "queued");
      const entries = worked.undecided.filter((entry) => this.isOpen(tournament, entry));
      worked.open = { writes: this.#writes, entries: entries.sort((a, b) => isQueued(b) - isQueued(a)) };
    }
    return worked.open.entries;
  }

  /** Of those who have had a pick scored. */
  scores(tournament: Tournament): Scores {
    const worked = this.#work(tournament);
    const { erasures } = this.#parts.store.picks;
    if (worked.scored?.erasures !== erasures) worked.scored = { erasures, scores: this.#score(tournament) };
    return worked.scored.scores;
  }

  #score(tournament: Tournament): Scores {
    const tallies = new Map<Picker, Tally>();
    for (const [fixture, backers] of this.#parts.store.picks.backers(tournament.record.id)) {
      const winners = this.entry(tournament, fixture)?.winners;
      if (!winners?.length) continue;
      for (const [seat, pickers = []] of backers.entries()) {
        for (const picker of pickers) {
          if (!tallies.has(picker)) tallies.set(picker, { right: 0, wrong: 0 });
          tallies.get(picker)![winners.includes(seat) ? "right" : "wrong"]++;
        }
      }
    }
    return ranked(tallies);
  }

  #work({ state, record }: Tournament): Worked {
    if (!this.#worked.has(state)) {
      const removed = new Set(record.removals.map(({ entrant }) => entrant));
      this.#worked.set(state, { ...programmeOf(state, bestOf(record.spec)), removed });
    }
    return this.#worked.get(state)!;
  }

  #learn({ tournament, fixture, status, forfeits }: MatchRecord): void {
    if (tournament) this.#writes++;
    // A match gets its list of forfeits as it starts, so one that is void without it was called off in the queue.
    if (!tournament || status === "queued" || (status === "void" && !forfeits)) return;
    if (!this.#begun.has(tournament)) this.#begun.set(tournament, new Cache(this.#parts.store.db));
    this.#begun.get(tournament)!.set(fixture!, true);
  }
}

/** Of equals, whoever began picking first is listed first. */
function ranked(tallies: Map<Picker, Tally>): Scores {
  const bestFirst = (a: Tally, b: Tally) => b.right - a.right || a.wrong - b.wrong;
  const rows = [...tallies].sort(([one, a], [other, b]) => bestFirst(a, b) || one.id - other.id);
  const ranks = ranksOf(rows, ([, a], [, b]) => bestFirst(a, b));
  const lastPlaces = new Map(ranks.map((rank, at) => [rank, at + 1]));
  return new Map(
    rows.map(([picker, tally], at) => {
      const rank = ranks[at]!;
      return [picker, { nickname: picker.nickname, rank, sharing: lastPlaces.get(rank)! - rank + 1, ...tally }];
    }),
  );
}
