import type { Terms, TournamentControls } from "../../shared/event/requests.ts";
import type { TournamentSpec } from "../../shared/tournament/spec.ts";
import type { Database } from "./database.ts";
import type { Player } from "./match-record.ts";

/** With its matches, this is the whole tournament: its stages and standings are worked out from the two. */
export type TournamentRecord = TournamentControls & {
  id: string;
  name: string;
  game: string;
  /** For its matches to come. `null` only in one that format 1 stored before its first match: it takes the newest. */
  rulesVersion: number | null;
  createdAt: string;
  /** Frozen at the start. The spec's entrants are indexes into this. */
  players: Player[];
  spec: TournamentSpec;
  terms: Terms;
  /** How many stages the organiser has allowed to start. */
  released: number;
  /** Those of them that a ruling or a failure has changed since, and that wait for the go again. */
  heldAgain: number[];
  /** Those who were removed, in order. For one removed after the end, `lastMatch` is the number of the newest match then. */
  removals: { entrant: string; lastMatch?: number }[];
  /** Of the stages that had begun at a removal or a ruling, which are all that can change a pairing. */
  pairings: string[];
  cancelled: boolean;
};

export type TournamentChanges = Partial<
  TournamentControls &
    Pick<TournamentRecord, "released" | "heldAgain" | "removals" | "pairings" | "cancelled" | "rulesVersion">
>;

export class TournamentStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Oldest first. */
  list(): TournamentRecord[] {
    const rows = this.#db.all<{ record: string }>("SELECT record FROM tournaments ORDER BY number");
    return rows.map(({ record }) => JSON.parse(record));
  }

  save(record: TournamentRecord): void {
    const sql =
      "INSERT INTO tournaments (id, record) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET record = excluded.record";
    this.#db.run(sql, record.id, JSON.stringify(record));
  }
}
