import { hashOf } from "../../shared/hash.ts";
import { Cache } from "./cache.ts";
import type { Database } from "./database.ts";

/** What lets somebody in as an entrant. A name from a roster may have neither yet. */
type Tokens = {
  /** The hash of the token that was given out once, at sign-up or by the organiser. */
  ownHash: string | null;
  /** The token of its private link, which is kept whole, as the organiser may ask for it again. */
  link: string | null;
  /** The hashes of those that no longer work, oldest first. */
  endedHashes: readonly string[];
};

const NONE: Tokens = { ownHash: null, link: null, endedHashes: [] };

/** By an entrant's id. They are also kept in memory, apart from the entrants, so that no view can take one along. */
export class TokenStore {
  readonly #db: Database;
  readonly #byEntrant: Cache<number, Tokens>;

  constructor(db: Database) {
    this.#db = db;
    this.#byEntrant = new Cache(db);
    const sql = "SELECT id, token_hash AS ownHash, link_token AS link FROM entrants";
    for (const { id, ...held } of db.all<Omit<Tokens, "endedHashes"> & { id: number }>(sql)) this.#keep(id, held);
    for (const { entrant, hash } of db.all<{ entrant: number; hash: string }>(
      "SELECT entrant, hash FROM ended_tokens ORDER BY number",
    )) {
      this.#keep(entrant, { endedHashes: [...this.of(entrant).endedHashes, hash] });
    }
  }

  of(entrant: number): Tokens {
    return this.#byEntrant.get(entrant) ?? NONE;
  }

  /** Of every token that it has had. The list only ever grows at its end. */
  hashesOf(entrant: number): string[] {
    const { ownHash, link, endedHashes } = this.of(entrant);
    return [...endedHashes, ownHash, link && hashOf(link)].filter((hash) => hash !== null);
  }

  entrantWith(token: string): number | undefined {
    return this.#db.value("SELECT id FROM entrants WHERE token_hash = ? OR link_token = ?", hashOf(token), token);
  }

  hasEnded(token: string): boolean {
    return this.#db.value("SELECT 1 FROM ended_tokens WHERE hash = ?", hashOf(token)) !== undefined;
  }

  setOwn(entrant: number, token: string): void {
    const ownHash = hashOf(token);
    this.#db.run("UPDATE entrants SET token_hash = ? WHERE id = ?", ownHash, entrant);
    this.#keep(entrant, { ownHash });
  }

  setLink(entrant: number, link: string): void {
    this.#db.run("UPDATE entrants SET link_token = ? WHERE id = ?", link, entrant);
    this.#keep(entrant, { link });
  }

  endAll(entrant: number): void {
    const endedHashes = this.hashesOf(entrant);
    for (const hash of endedHashes.slice(this.of(entrant).endedHashes.length)) {
      this.#db.run("INSERT INTO ended_tokens (entrant, hash) VALUES (?, ?)", entrant, hash);
    }
    this.#db.run("UPDATE entrants SET token_hash = NULL, link_token = NULL WHERE id = ?", entrant);
    this.#keep(entrant, { ...NONE, endedHashes });
  }

  #keep(entrant: number, changes: Partial<Tokens>): void {
    this.#byEntrant.set(entrant, { ...this.of(entrant), ...changes });
  }
}
