import { InputError, Refusal } from "../../../shared/errors.ts";
import { type NewTournamentRequest, type TournamentControls, termsSchema } from "../../../shared/event/requests.ts";
import { quote } from "../../../shared/input.ts";
import { distinctNames, nameKey } from "../../../shared/names.ts";
import { checkTournament, specifyTournament } from "../../../shared/tournament/check.ts";
import { usualName } from "../../../shared/tournament/formats/traits.ts";
import { settingsSchema } from "../../../shared/tournament/spec.ts";
import { newId, newSeed } from "../../secrets.ts";
import type { Player } from "../../store/matches.ts";
import type { TournamentRecord } from "../../store/tournaments.ts";
import type { Director } from "../director.ts";
import { ladderOf } from "../matches/ratings.ts";
import { requestOf } from "../settings.ts";
import { Tournament } from "./tournament.ts";

const RUNNING_LIMIT = 32;

type Parts = Pick<Director, "store" | "catalog" | "settings" | "players" | "records">;

/** All of the event's tournaments, and the making of a new one. */
export class Tournaments {
  readonly #parts: Parts;
  readonly #all = new Map<string, Tournament>();
  /** Those in which something has changed since `mend`. */
  readonly #changed = new Set<Tournament>();

  constructor(parts: Parts) {
    this.#parts = parts;
    const { store, records } = parts;
    for (const record of store.tournaments.list()) {
      const tournament = this.#keep(record);
      for (const match of store.matches.list({ tournament: record.id })) tournament.learn(match);
    }
    records.on("change", (match) => {
      if (!match.tournament) return;
      const tournament = this.find(match.tournament);
      tournament.learn(match);
      if (match.result) this.#changed.add(tournament);
    });
  }

  /** Oldest first. */
  list(): Tournament[] {
    return [...this.#all.values()];
  }

  running(): Tournament[] {
    return this.list().filter(({ status, record }) => status === "running" && this.#parts.catalog.has(record.game));
  }

  find(id: string): Tournament {
    const tournament = this.#all.get(id);
    if (!tournament) throw new Refusal("not-found", `There is no tournament ${quote(id)}.`);
    return tournament;
  }

  /** Throws an `InputError` for a tournament that could not be played to its end. */
  draft(request: NewTournamentRequest): TournamentRecord {
    const { catalog, settings } = this.#parts;
    const game = catalog.game(request.game);
    const { seed = newSeed(), map, ...terms } = settings.termsFor(game.name, termsSchema.parse(request));
    const players = this.#field(request);
    const spec = specifyTournament({
      ...settingsSchema.parse({ ...request, maps: request.maps ?? (map ? [map] : []) }),
      entrants: players.map((_, index) => String(index)),
      seeded: request.seeding !== undefined,
      seed,
    });
    checkTournament(game, spec, requestOf(terms));
    const taken = this.list().map(({ record }) => record.name);
    const unused = distinctNames([...taken, usualName(game.title, spec.format)]).at(-1)!;
    const { name = unused, waitForGo = false, oneByOne = false } = request;
    const order = { waitForGo, oneByOne, tickMs: terms.tickMs ?? game.clock.tickMs, released: 0, cancelled: false };
    return { id: newId(), name, game: game.name, createdAt: new Date().toISOString(), players, spec, terms, ...order };
  }

  start(request: NewTournamentRequest): Tournament {
    if (this.running().length >= RUNNING_LIMIT) {
      throw new Refusal("too-many", `At most ${RUNNING_LIMIT} tournaments can run at once.`);
    }
    const record = this.draft(request);
    this.#parts.store.tournaments.save(record);
    return this.#keep(record);
  }

  update(
    tournament: Tournament,
    changes: Partial<TournamentControls & Pick<TournamentRecord, "released" | "cancelled">>,
  ): void {
    // A stage that has begun is not held again.
    const begun = tournament.state.stages.findLastIndex(({ contests }) =>
      contests.some(({ fixtures }) => fixtures.some(({ key }) => tournament.matchOf(key))),
    );
    const record = { ...tournament.record, released: Math.max(tournament.record.released, begun + 1), ...changes };
    this.#parts.store.tournaments.save(record);
    tournament.record = record;
    this.#changed.add(tournament);
  }

  /** Voids the matches that no longer have a place. */
  mend(): void {
    for (const tournament of this.#changed) {
      const why = tournament.record.cancelled ? "The tournament was cancelled." : "A ruling changed who plays here.";
      for (const match of tournament.strays()) this.#parts.records.void(match, why);
      this.#changed.delete(tournament);
    }
  }

  /** Who plays, best first where there is a seeding. */
  #field({ game, entrants, seeding, top }: NewTournamentRequest): Player[] {
    const { store, players, settings } = this.#parts;
    if (top !== undefined && seeding === undefined) throw new InputError('"top" needs a "seeding" to take the top of.');
    if (seeding === "listed" && !entrants) throw new InputError('The seeding "listed" needs a list of "entrants".');
    const ranked = this.#ranking(seeding, game);
    const entered = store.entrants
      .list()
      .filter((entrant) => players.gamesOf(entrant, settings.now.game).includes(game));
    const names =
      entrants ?? (seeding === undefined || seeding === "ladder" ? entered.map(({ name }) => name) : ranked);
    const places = new Map(ranked.map((name, place) => [nameKey(name), place] as const).reverse());
    const placeOf = (name: string) => places.get(nameKey(name)) ?? ranked.length;
    const ordered = names.toSorted((a, b) => placeOf(a) - placeOf(b));
    return players.named(ordered, game).slice(0, top);
  }

  #ranking(seeding: string | undefined, game: string): string[] {
    const { store, players } = this.#parts;
    if (seeding === undefined || seeding === "listed") return [];
    if (seeding === "ladder") return ladderOf(store, game).map(({ name }) => name);
    const earlier = this.#all.get(seeding);
    if (!earlier)
      throw new InputError(`The seeding is "ladder", "listed" or a tournament's id, not ${quote(seeding)}.`);
    if (earlier.status !== "finished")
      throw new InputError(`${earlier.record.name} has no final standings to seed from.`);
    return earlier
      .playersOf(earlier.state.standings.map(({ entrant }) => entrant))
      .filter((player) => !players.isRemoved(player))
      .map((player) => (player.kind === "house" ? player.bot : players.namesOf([player])[0]!));
  }

  #keep(record: TournamentRecord): Tournament {
    const tournament = new Tournament(record);
    this.#all.set(record.id, tournament);
    this.#changed.add(tournament);
    return tournament;
  }
}
