import { EventEmitter } from "node:events";
import type { Terms } from "../../../shared/event/requests.ts";
import type { Purpose } from "../../../shared/event/views.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import { soleWinner } from "../../../shared/ranks.ts";
import type { Catalog } from "../../games/catalog.ts";
import type { RoundReport } from "../../match/referee/referee.ts";
import { inSlices } from "../../net/slices.ts";
import type { MatchRecord, NewMatch, Player } from "../../store/matches.ts";
import type { Store } from "../../store/store.ts";
import type { Players } from "../players.ts";
import { specOf } from "../settings.ts";
import { rate, rateAfresh } from "./ratings.ts";

export type Order = Pick<NewMatch, "tournament" | "fixture"> & {
  game: string;
  purpose: Purpose;
  players: Player[];
  terms: Terms;
};

/** Every change to a match goes through here: first to the store, then to whoever listens. */
export class Records extends EventEmitter<{ change: [match: MatchRecord]; round: [MatchRecord, RoundReport] }> {
  readonly #store: Store;
  readonly #catalog: Catalog;
  readonly #players: Players;
  /** The matches that are queued or running, oldest first. */
  readonly #open = new Map<string, { match: MatchRecord; rounds: number }>();
  readonly #folding = new Map<string, Promise<void>>();

  constructor(store: Store, catalog: Catalog, players: Players) {
    super();
    this.#store = store;
    this.#catalog = catalog;
    this.#players = players;
    for (const status of ["running", "queued"] as const) {
      for (const match of store.matches.list({ status }).reverse()) {
        // Without its plug-in, a match stays as it is until the plug-in is back.
        if (catalog.has(match.game)) this.#open.set(match.id, { match, rounds: store.journals.length(match.number) });
      }
    }
    for (const match of store.matches.unfolded()) this.#fold(match);
  }

  get(id: string): MatchRecord | undefined {
    return this.#open.get(id)?.match ?? this.#store.matches.get(id);
  }

  open(): MatchRecord[] {
    return [...this.#open.values()].map(({ match }) => match);
  }

  roundsOf({ id, result }: MatchRecord): number {
    return this.#open.get(id)?.rounds ?? result?.rounds ?? 0;
  }

  /** Queues a match, or throws an `InputError` if it could not start. */
  add({ game: name, terms, ...order }: Order): MatchRecord {
    const game = this.#catalog.game(name);
    const spec = specOf(game, terms, this.#players.namesOf(order.players));
    const isContested = order.purpose === "ladder" || order.purpose === "tournament";
    const audience = terms.audience ?? (game.hiddenInformation && isContested ? "delayed" : "live");
    const match = this.#store.matches.add({ ...order, audience, delayRounds: terms.delayRounds! }, spec);
    this.#open.set(match.id, { match, rounds: 0 });
    return this.#announce(match);
  }

  update(match: MatchRecord, changes: Partial<MatchRecord>): MatchRecord {
    return this.#announce(this.#store.matches.update(match, changes));
  }

  append(id: string, report: RoundReport): void {
    const open = this.#open.get(id)!;
    this.#store.journals.append(open.match.number, report.entry, report.notes);
    open.rounds++;
    this.emit("round", open.match, report);
  }

  /** The result and the ratings are one write, so that a crash can neither lose the match nor count it twice. */
  finish(match: MatchRecord, changes: Partial<MatchRecord> & { result: MatchResult }): MatchRecord {
    const finished = this.#store.db.transaction(() => {
      if (match.purpose === "ladder") rate(this.#store, { ...match, ...changes });
      return this.#store.matches.update(match, { ...changes, status: "finished" });
    });
    return this.#announce(finished);
  }

  /** Strikes a match in any state. `alongside` is saved with it or not at all. */
  void(match: MatchRecord, ruling: string, alongside?: () => void): MatchRecord {
    const allLevel = match.players.map(() => 1);
    const result = match.result ?? this.unplayedResult(match, "void", allLevel);
    return this.revise(match, { status: "void", ruling, result, unshown: false }, alongside);
  }

  revise(match: MatchRecord, changes: Partial<MatchRecord>, alongside?: () => void): MatchRecord {
    const revised = this.#store.db.transaction(() => {
      const saved = this.#store.matches.update(match, changes);
      if (match.purpose === "ladder" && match.status === "finished") rateAfresh(this.#store, match.game);
      alongside?.();
      return saved;
    });
    return this.#announce(revised);
  }

  /** For a match that is over and counts for nothing. Never the newest, whose number would be given out again. */
  async erase(match: MatchRecord): Promise<void> {
    await this.#folding.get(match.id);
    this.#store.matches.erase(match);
  }

  /** For a match that the game did not decide. */
  unplayedResult(match: MatchRecord, reason: "void" | "forfeit", ranks: readonly number[]): MatchResult {
    const faults = { late: 0, invalid: 0, skipped: 0 };
    const players = this.#players
      .namesOf(match.players)
      .map((name, seat) => ({ name, rank: ranks[seat]!, score: 0, faults }));
    const winner = ranks.length > 1 ? soleWinner(ranks) : null;
    return {
      game: match.game,
      seed: match.seed,
      rounds: this.roundsOf(match),
      winner,
      reason,
      digest: "00000000",
      players,
    };
  }

  /** Resolves to `undefined` if no round was played. */
  async replayOf(match: MatchRecord): Promise<Uint8Array | undefined> {
    await this.#folding.get(match.id);
    return this.#store.journals.replay(match.number);
  }

  #announce(match: MatchRecord): MatchRecord {
    const open = this.#open.get(match.id);
    if (open) open.match = match;
    if (open && match.result) {
      this.#open.delete(match.id);
      if (open.rounds > 0) this.#fold(match);
    }
    this.emit("change", match);
    return match;
  }

  #fold(match: MatchRecord): void {
    const { db, journals, matches } = this.#store;
    const folded = inSlices(journals.encode(match.number, matches.specOf(match), match.result!))
      .then((replay) => db.insist(() => journals.fold(match.number, replay)))
      .catch(console.error)
      .finally(() => this.#folding.delete(match.id));
    this.#folding.set(match.id, folded);
  }
}
