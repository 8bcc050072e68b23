import { bestOf } from "../../../shared/tournament/spec.ts";
import type { TournamentState } from "../../../shared/tournament/state.ts";
import { Cache } from "../../store/cache.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Matches } from "../matches/matches.ts";
import type { Settings } from "../settings.ts";
import type { Tournament } from "../tournaments/tournament.ts";
import { type Entry, entryOf, undecidedIn } from "./programme.ts";
import { Scoreboard, type Scores } from "./scoreboard.ts";

type Parts = { store: Store; settings: Settings; matches: Matches };

type Worked = {
  open?: { writes: number; entries: Entry[] };
  scored?: { board: Scoreboard; scores: Scores };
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
  readonly #boards = new WeakMap<Tournament, { erasures: number; board: Scoreboard }>();
  /** How often a tournament's match has changed, as every phone asks for what follows from that. */
  #writes = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    for (const match of parts.store.matches.inTournaments()) this.#learn(match);
    parts.matches.on("write", (match) => this.#learn(match));
  }

  entry(tournament: Tournament, fixture: string): Entry | undefined {
    return entryOf(tournament.state, bestOf(tournament.record.spec), fixture);
  }

  /** Once it has, its picks are closed for good: a match that was voided can count again, and the room has seen it. */
  hasBegun({ record }: Tournament, fixture: string): boolean {
    return this.#begun.get(record.id)?.has(fixture) ?? false;
  }

  isOpen(tournament: Tournament, { fixture, players, after }: Entry): boolean {
    if (!this.#parts.settings.now.picks || tournament.record.cancelled) return false;
    if (this.hasBegun(tournament, fixture) || (after && !this.hasBegun(tournament, after))) return false;
    const { removals } = tournament.record;
    return (
      removals.length === 0 || players.filter((one) => !removals.some(({ entrant }) => entrant === one)).length > 1
    );
  }

  /** In the order of play, but one that is queued is about to start, whichever stage it is in. */
  open(tournament: Tournament): readonly Entry[] {
    if (!this.#parts.settings.now.picks || tournament.record.cancelled) return [];
    const worked = this.#work(tournament);
    if (worked.open?.writes !== this.#writes) {
      const { state, record } = tournament;
      const queued = new Set(
        this.#parts.store.matches
          .open()
          .flatMap((match) => (match.tournament === record.id && match.status === "queued" ? match.fixture! : [])),
      );
      const [first, rest]: [Entry[], Entry[]] = [[], []];
      for (const stage of state.stages) {
        for (const entry of undecidedIn(stage, bestOf(record.spec))) {
          if (this.isOpen(tournament, entry)) (queued.has(entry.fixture) ? first : rest).push(entry);
        }
      }
      worked.open = { writes: this.#writes, entries: first.concat(rest) };
    }
    return worked.open.entries;
  }

  /** Of those who have had a pick scored. */
  scores(tournament: Tournament): Scores {
    const worked = this.#work(tournament);
    const { picks } = this.#parts.store;
    if (this.#boards.get(tournament)?.erasures !== picks.erasures) {
      this.#boards.set(tournament, { erasures: picks.erasures, board: new Scoreboard() });
    }
    const { board } = this.#boards.get(tournament)!;
    if (worked.scored?.board !== board) {
      const scores = board.scores(
        picks.backers(tournament.record.id),
        (fixture) => this.entry(tournament, fixture)?.winners,
      );
      worked.scored = { board, scores };
    }
    return worked.scored.scores;
  }

  #work({ state }: Tournament): Worked {
    if (!this.#worked.has(state)) this.#worked.set(state, {});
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
