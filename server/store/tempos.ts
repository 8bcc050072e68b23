import type { Tempo } from "../../shared/rating/tempo.ts";
import { Cache } from "./cache.ts";
import type { Database } from "./database.ts";

/** `last` is its latest match, which the tempo has yet to count: a match's size is known only once it is a replay. */
export type StoredTempo = Tempo & { last?: { number: number; endedAt: number } };

export type BotTempos = {
  ladder: StoredTempo;
  practice: StoredTempo;
  /** Tells the program that last played for it from any other. */
  fingerprint?: string | undefined;
};

/** By a bot's key. They are also kept in memory. */
export class TempoStore {
  readonly #db: Database;
  readonly #byBot: Cache<string, BotTempos>;

  constructor(db: Database) {
    this.#db = db;
    this.#byBot = new Cache(db);
    for (const { bot, record } of db.all<{ bot: string; record: string }>("SELECT bot, record FROM tempos")) {
      this.#byBot.set(bot, JSON.parse(record));
    }
  }

  get(bot: string): BotTempos | undefined {
    return this.#byBot.get(bot);
  }

  save(bot: string, tempos: BotTempos): void {
    this.#db.run("INSERT OR REPLACE INTO tempos VALUES (?, ?)", bot, JSON.stringify(tempos));
    this.#byBot.set(bot, tempos);
  }
}
