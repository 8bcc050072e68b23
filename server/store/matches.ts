import { EventEmitter } from "node:events";
import type { MatchStatus, Purpose } from "../../shared/event/views.ts";
import type { MatchSpec, RulesId } from "../../shared/match/spec.ts";
import { newId } from "../secrets.ts";
import { Cache } from "./cache.ts";
import type { Database } from "./database.ts";
import type { MatchChanges, MatchRecord, NewMatch } from "./match-record.ts";

export type MatchFilter = {
  status?: MatchStatus | undefined;
  publicStatus?: MatchStatus | undefined;
  purpose?: Purpose | undefined;
  game?: string | undefined;
  tournament?: string | undefined;
  entrant?: number | undefined;
  /** Whether it is part of an attempt at a boss. */
  boss?: boolean | undefined;
  /** A match's number. */
  before?: number | undefined;
};

const CONDITIONS: Record<keyof MatchFilter, string> = {
  status: "status = ?",
  publicStatus: "public_status = ?",
  purpose: "purpose = ?",
  game: "game = ?",
  tournament: "tournament = ?",
  entrant: "entrant = ?",
  boss: "(record ->> '$.challenge.boss' NOT NULL) = ?",
  before: "number < ?",
};

/** Where a list is read from, and in which order. SQLite cannot know which of its filters leaves the fewest to go through. */
function sourceOf({ status, publicStatus, purpose, game, tournament, entrant }: MatchFilter): [string, string] {
  const by = (index: string): [string, string] => {
    return [
      `matches INDEXED BY ${index}${entrant === undefined ? "" : " CROSS JOIN appearances ON match = number"}`,
      "number",
    ];
  };
  if (status === "queued" || status === "running") return by("matches_by_status");
  if (publicStatus === "queued" || publicStatus === "running") return by("matches_by_public_status");
  if (entrant !== undefined) return ["appearances CROSS JOIN matches ON number = match", "match"];
  if (tournament !== undefined) return by("matches_by_tournament");
  if (purpose !== undefined) return by("matches_by_purpose");
  return game === undefined ? ["matches", "number"] : by("matches_by_game");
}

// The matches that start by themselves never stop coming, so only the latest of their bulk is kept.
export const EXHIBITIONS_KEPT = 100;
/** An entrant's notes stay for this many of its ladder and practice matches. */
export const NOTES_KEPT = 20;
/** An entrant's older trials are erased, with their source and their logs. */
export const TRIALS_KEPT = 10;

const INDEX_BYTES = 500;

type Row = { number: number; rules_version: number; record: string };

const IS_TRIAL = "record ->> '$.players[0].kind' = 'trial'";

/** The one owner of every match's record. Those that are asked for often are also kept in memory. */
export class MatchStore extends EventEmitter<{ erase: [number: number] }> {
  readonly #db: Database;
  /** Queued, running, or waiting to be shown. */
  readonly #active: Cache<string, MatchRecord>;
  /** The rest of the tournaments' matches, from which standings are worked out. */
  readonly #settled: Cache<string, MatchRecord>;

  constructor(db: Database) {
    super();
    this.#db = db;
    this.#active = new Cache(db);
    this.#settled = new Cache(db);
    for (const match of this.#select("public_status IN ('queued', 'running') OR tournament NOT NULL"))
      this.#keep(match);
  }

  /** Also erases the notes and the exhibition that this match pushes past their limits. */
  add(match: NewMatch, spec: MatchSpec): MatchRecord {
    const { game, rulesVersion, seed } = spec;
    const record = {
      ...match,
      id: newId(),
      game,
      seed,
      map: spec.map?.name ?? null,
      status: "queued" as const,
      createdAt: new Date().toISOString(),
    };
    const { id, purpose, status, tournament = null } = record;
    return this.#db.transaction(() => {
      const number = this.#db.run(
        "INSERT INTO matches (id, game, rules_version, purpose, status, seed, tournament, record) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ...[id, game, rulesVersion, purpose, status, seed, tournament, JSON.stringify(record)],
      );
      this.#db.run("INSERT INTO specs VALUES (?, ?)", number, JSON.stringify(spec));
      for (const player of match.players) {
        if (!("entrant" in player)) continue;
        this.#db.run("INSERT OR IGNORE INTO appearances VALUES (?, ?)", player.entrant, number);
        if (purpose === "ladder" || (purpose === "practice" && !match.challenge)) this.#eraseOldNotes(player.entrant);
      }
      if (purpose === "exhibition") this.#eraseOldExhibition();
      return this.#keep({ ...record, number, rulesVersion });
    });
  }

  update(id: string, changes: MatchChanges): MatchRecord {
    const { number, rulesVersion, ...record } = { ...this.get(id)!, ...changes };
    // Ratings depend on the order in which matches ended.
    const ended = record.result ? "coalesce(ended, (SELECT coalesce(max(ended), 0) + 1 FROM matches))" : "NULL";
    const sql = `UPDATE matches SET status = ?, ended = ${ended}, record = ? WHERE number = ?`;
    this.#db.run(sql, record.status, JSON.stringify(record), number);
    return this.#keep({ ...record, number, rulesVersion });
  }

  get(id: string): MatchRecord | undefined {
    return this.#active.get(id) ?? this.#settled.get(id) ?? this.#select("id = ?", id)[0];
  }

  numbered(number: number): MatchRecord | undefined {
    return this.#select("number = ?", number)[0];
  }

  /** Of the entrant's next matches after that one. */
  numbersOf(entrant: number, after: number, limit: number): number[] {
    const sql = "SELECT match FROM appearances WHERE entrant = ? AND match > ? ORDER BY match LIMIT ?";
    return this.#db.all<{ match: number }>(sql, entrant, after, limit).map(({ match }) => match);
  }

  /** Queued or running, oldest first. */
  open(): MatchRecord[] {
    return this.#activeWhere(({ result }) => !result);
  }

  /** Oldest first. */
  unshown(): MatchRecord[] {
    return this.#activeWhere(({ unshown }) => unshown);
  }

  /** All that are part of a tournament. */
  inTournaments(): MatchRecord[] {
    return [...this.#settled.values(), ...this.#activeWhere(({ tournament }) => tournament)];
  }

  specOf({ number }: Pick<MatchRecord, "number">): MatchSpec {
    return JSON.parse(this.#db.value("SELECT spec FROM specs WHERE match = ?", number)!);
  }

  /** `null` if it has no map. */
  mapNameOf({ number, map }: MatchRecord): string | null {
    if (map !== undefined) return map;
    return this.#db.value<string | null>("SELECT spec ->> '$.map.name' FROM specs WHERE match = ?", number)!;
  }

  /** Newest first. */
  list(filter: MatchFilter, limit = -1): MatchRecord[] {
    const given = (Object.keys(CONDITIONS) as (keyof MatchFilter)[]).filter((key) => filter[key] !== undefined);
    const where = ["TRUE", ...given.map((key) => CONDITIONS[key])].join(" AND ");
    const [source, order] = sourceOf(filter);
    return this.#read(
      `${source} WHERE ${where} ORDER BY ${order} DESC LIMIT ?`,
      ...given.map((key) => (key === "boss" ? Number(filter.boss) : filter[key]!)),
      limit,
    );
  }

  /** All those under which there is a match. */
  rules(): RulesId[] {
    return this.#db.all("SELECT DISTINCT game, rules_version AS rulesVersion FROM matches");
  }

  /** Its place in the order in which matches ended. */
  endOf({ number }: MatchRecord): number {
    return this.#db.value("SELECT ended FROM matches WHERE number = ?", number)!;
  }

  /** The next to have ended. */
  rated(game: string, endedAfter: number, limit: number): MatchRecord[] {
    const where = "purpose = 'ladder' AND status = 'finished' AND game = ? AND ended > ?";
    return this.#read(
      `matches INDEXED BY rated_matches WHERE ${where} ORDER BY ended LIMIT ?`,
      game,
      endedAfter,
      limit,
    );
  }

  /** About what it takes in the data folder, without its notes and any journal that is not yet a replay. */
  bytesOf({ number }: Pick<MatchRecord, "number">): number {
    const sql = `SELECT length(record) + length(spec) + coalesce((SELECT length(file) FROM replays WHERE match = number), 0)
      FROM matches JOIN specs ON match = number WHERE number = ?`;
    return this.#db.value<number>(sql, number)! + INDEX_BYTES;
  }

  /** A match outside a tournament, and all that rulings have had played in its place or it in theirs. */
  attemptsAt({ id, replayOf = id }: MatchRecord): MatchRecord[] {
    return this.#select("id = ? OR record ->> 'replayOf' = ?", replayOf, replayOf);
  }

  /** An entrant's trials from the editor, newest first. */
  trials(entrant: number): MatchRecord[] {
    return this.#select(`${IS_TRIAL} AND record ->> '$.players[0].entrant' = ? ORDER BY number DESC`, entrant);
  }

  /** For a match that counts for nothing. Never the newest, whose number would be given out again. */
  erase({ id, number }: MatchRecord): void {
    this.#db.transaction(() => {
      this.#active.delete(id);
      for (const table of ["notes", "journals", "replays", "appearances", "specs"]) {
        this.#db.run(`DELETE FROM ${table} WHERE match = ?`, number);
      }
      this.#db.run("DELETE FROM matches WHERE number = ?", number);
      this.#db.afterCommit(() => this.emit("erase", number));
    });
  }

  /** Over, and with a journal that is not yet a replay. */
  unfolded(): MatchRecord[] {
    return this.#select("status IN ('finished', 'void') AND number IN (SELECT DISTINCT match FROM journals)");
  }

  /** A seed that a challenger chose is no secret from them, so a repeat seals nothing. */
  isSeedInPlay(seed: string): boolean {
    for (const match of this.#active.values()) if (match.seed === seed && !match.challenge?.hasChosenSeed) return true;
    return false;
  }

  /** Each new match pushes one out, so only that one is looked for. */
  #eraseOldNotes(entrant: number): void {
    const sql = `SELECT match FROM appearances CROSS JOIN matches ON number = match
      WHERE entrant = ? AND purpose IN ('ladder', 'practice') AND NOT ${IS_TRIAL} AND record ->> 'challenge' IS NULL
      ORDER BY match DESC LIMIT 1 OFFSET ?`;
    for (const { number, players } of this.#select(`number = (${sql})`, entrant, NOTES_KEPT)) {
      const seat = players.findIndex((player) => "entrant" in player && player.entrant === entrant);
      this.#db.run("DELETE FROM notes WHERE match = ? AND seat = ?", number, seat);
    }
  }

  #eraseOldExhibition(): void {
    const [old] = this.#select("purpose = 'exhibition' ORDER BY number DESC LIMIT 1 OFFSET ?", EXHIBITIONS_KEPT);
    if (old) this.erase(old);
  }

  #keep(match: MatchRecord): MatchRecord {
    if (!match.result || match.unshown) this.#active.set(match.id, match);
    else {
      this.#active.delete(match.id);
      if (match.tournament) this.#settled.set(match.id, match);
    }
    return match;
  }

  #activeWhere(holds: (match: MatchRecord) => unknown): MatchRecord[] {
    return [...this.#active.values()].filter(holds).sort((a, b) => a.number - b.number);
  }

  #select(where: string, ...values: (string | number)[]): MatchRecord[] {
    return this.#read(`matches WHERE ${where}`, ...values);
  }

  #read(from: string, ...values: (string | number)[]): MatchRecord[] {
    return this.#db
      .all<Row>(`SELECT number, rules_version, record FROM ${from}`, ...values)
      .map(({ number, rules_version, record }) => ({ ...JSON.parse(record), number, rulesVersion: rules_version }));
  }
}
