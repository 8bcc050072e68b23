import type { Database } from "./database.ts";

/** For each bot. One that has been forgotten is taken to have started afresh. */
export const PROGRAMS_KEPT = 200;

/** The programs that have connected for each remote bot. */
export class ProgramStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The entrant's last version when the program first came, or 0. `undefined` if it has never come. */
  versionBefore(bot: string, fingerprint: string): number | undefined {
    return this.#db.value("SELECT version FROM programs WHERE bot = ? AND fingerprint = ?", bot, fingerprint);
  }

  /** Makes it the latest to have come, and so the last to be forgotten. */
  save(bot: string, fingerprint: string, version: number): void {
    const db = this.#db;
    db.run("INSERT OR REPLACE INTO programs (bot, fingerprint, version) VALUES (?, ?, ?)", bot, fingerprint, version);
    const forgotten = "SELECT number FROM programs WHERE bot = ? ORDER BY number DESC LIMIT -1 OFFSET ?";
    db.run(`DELETE FROM programs WHERE number IN (${forgotten})`, bot, PROGRAMS_KEPT);
  }
}
