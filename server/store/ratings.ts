import { firstRating, type Rating } from "../../shared/tournament/ladder.ts";
import type { Database } from "./database.ts";

export type LadderPlace = Rating & { entrant: number; played: number };

export class RatingStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  list(game: string): LadderPlace[] {
    return this.#db.all("SELECT entrant, mu, sigma, played FROM ratings WHERE game = ?", game);
  }

  get(game: string, entrant: number): LadderPlace {
    const sql = "SELECT entrant, mu, sigma, played FROM ratings WHERE game = ? AND entrant = ?";
    return this.#db.all<LadderPlace>(sql, game, entrant)[0] ?? { ...firstRating(), entrant, played: 0 };
  }

  save(game: string, { entrant, mu, sigma, played }: LadderPlace): void {
    this.#db.run("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)", game, entrant, mu, sigma, played);
  }

  clear(game: string): void {
    this.#db.run("DELETE FROM ratings WHERE game = ?", game);
  }
}
