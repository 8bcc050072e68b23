import type { RulingView } from "../../shared/event/views.ts";
import type { Database } from "./database.ts";

/** `ranks` are those that count after it, if it was on a match that still counts. */
type LoggedRuling = Pick<RulingView, "at" | "kind" | "subject" | "reason"> & { ranks?: number[] | undefined };

export class RulingLog {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  add({ kind, subject, reason, ranks }: Omit<LoggedRuling, "at">): void {
    const sql = "INSERT INTO rulings (at, kind, subject, reason, ranks) VALUES (?, ?, ?, ?, ?)";
    this.#db.run(sql, new Date().toISOString(), kind, subject, reason, ranks ? JSON.stringify(ranks) : null);
  }

  /** Newest first. */
  list(): LoggedRuling[] {
    const sql = "SELECT at, kind, subject, reason, ranks FROM rulings ORDER BY number DESC";
    return this.#db
      .all<Omit<LoggedRuling, "ranks"> & { ranks: string | null }>(sql)
      .map(({ ranks, ...ruling }) => ({ ...ruling, ...(ranks && { ranks: JSON.parse(ranks) }) }));
  }
}
