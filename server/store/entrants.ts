import { nameKey } from "../../shared/names.ts";
import type { Details } from "../../shared/roster/teams.ts";
import { type Team, updatedTeam } from "../../shared/roster/teams.ts";
import { assign, Cache } from "./cache.ts";
import type { Database } from "./database.ts";

export type Entrant = {
  id: number;
  name: string;
  removed: boolean;
  /** The `nameKey` of each name that it has had, the present one too. */
  nameKeys: readonly string[];
  /** By game: the submission that plays, or `null` for a remote bot. */
  bots: Map<string, number | null>;
};

type Row = { id: number; name: string; name_key: string | null };

/** Entrants and their bots, which are also kept in memory. */
export class EntrantStore {
  readonly #db: Database;
  readonly #byId: Cache<number, Entrant>;
  readonly #byKey: Cache<string, Entrant>;

  constructor(db: Database) {
    this.#db = db;
    this.#byId = new Cache(db);
    this.#byKey = new Cache(db);
    for (const { id, name, name_key } of db.all<Row>("SELECT id, name, name_key FROM entrants ORDER BY id")) {
      const former = db.all<{ name: string }>("SELECT name FROM former_names WHERE entrant = ?", id);
      const nameKeys = [...former.map((one) => one.name), name].map(nameKey);
      this.#keep({ id, name, nameKeys, removed: name_key === null, bots: new Cache(db) });
    }
    for (const bot of db.all<{ entrant: number; game: string; submission: number | null }>("SELECT * FROM bots")) {
      this.get(bot.entrant).bots.set(bot.game, bot.submission);
    }
  }

  /** Removed ones too, since their matches remain. */
  get(id: number): Entrant {
    return this.#byId.get(id)!;
  }

  list(): Entrant[] {
    return [...this.#byId.values()].filter(({ removed }) => !removed);
  }

  count(): number {
    return this.#byKey.size;
  }

  named(name: string): Entrant | undefined {
    return this.#byKey.get(nameKey(name));
  }

  /** Who has this name, or else had it: one who was renamed rather than one who was removed, and then the newest. */
  everNamed(name: string): Entrant | undefined {
    const key = nameKey(name);
    if (this.#byKey.has(key)) return this.#byKey.get(key);
    const former = [...this.#byId.values()].filter(({ nameKeys }) => nameKeys.includes(key));
    return former.findLast(({ removed }) => !removed) ?? former.at(-1);
  }

  add(names: readonly string[]): Entrant[] {
    const insert = (name: string) =>
      this.#db.run("INSERT INTO entrants (name, name_key) VALUES (?, ?)", name, nameKey(name));
    const ids = this.#db.transaction(() => names.map(insert));
    return names.map((name, at) =>
      this.#keep({
        id: ids[at]!,
        name,
        nameKeys: [nameKey(name)],
        removed: false,
        bots: new Cache(this.#db),
      }),
    );
  }

  rename(entrant: Entrant, name: string): void {
    this.#db.run("UPDATE entrants SET name = ?, name_key = ? WHERE id = ?", name, nameKey(name), entrant.id);
    this.#db.run("INSERT OR IGNORE INTO former_names VALUES (?, ?)", entrant.id, entrant.name);
    this.#byKey.delete(nameKey(entrant.name));
    assign(this.#db, entrant, { name, nameKeys: [...entrant.nameKeys, nameKey(name)] });
    this.#keep(entrant);
  }

  /** They are not kept in memory, so that no view of an entrant can take them along. */
  detailsOf(id: number): Details {
    return JSON.parse(this.#db.value("SELECT details FROM entrants WHERE id = ?", id)!);
  }

  /** With the columns of each of its members, if it is a team. */
  teamOf(id: number): Team {
    const [row] = this.#db.all<Record<keyof Team, string>>("SELECT details, members FROM entrants WHERE id = ?", id);
    return { details: JSON.parse(row!.details), members: JSON.parse(row!.members) };
  }

  /** A column that it has gets the new value, and its other columns stay. */
  addDetails({ id }: Entrant, uploaded: Team): void {
    const { details, members } = updatedTeam(this.teamOf(id), uploaded);
    const sql = "UPDATE entrants SET details = ?, members = ? WHERE id = ?";
    this.#db.run(sql, JSON.stringify(details), JSON.stringify(members), id);
  }

  remove(entrant: Entrant): void {
    this.#db.run("UPDATE entrants SET name_key = NULL WHERE id = ?", entrant.id);
    this.#byKey.delete(nameKey(entrant.name));
    assign(this.#db, entrant, { removed: true });
  }

  setBot(entrant: Entrant, game: string, submission: number | null): void {
    if (entrant.bots.get(game) === submission) return;
    this.#db.run("INSERT OR REPLACE INTO bots VALUES (?, ?, ?)", entrant.id, game, submission);
    entrant.bots.set(game, submission);
  }

  #keep(entrant: Entrant): Entrant {
    this.#byId.set(entrant.id, entrant);
    if (!entrant.removed) this.#byKey.set(nameKey(entrant.name), entrant);
    return entrant;
  }
}
