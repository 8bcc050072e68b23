import type { Steps } from "../../shared/steps.ts";
import { type HashedFile, piecesOf } from "../hashing.ts";
import type { Database } from "./database.ts";

/** The bytes of handed-in files, once for each SHA-256. They count as stored only while a submission lists them. */
export class ContentStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
    // What a crash left of a hand-in that was being written.
    const sql = "SELECT DISTINCT hash FROM pieces WHERE hash NOT IN (SELECT hash FROM submission_files)";
    this.eraseUnlisted(db.all<{ hash: string }>(sql).map(({ hash }) => hash));
  }

  *write(files: readonly HashedFile[]): Steps<void> {
    for (const [hash, bytes] of new Map(files.map(({ hash, bytes }) => [hash, bytes]))) {
      for (const [number, piece] of (this.#isListed(hash) ? [] : [...piecesOf(bytes)]).entries()) {
        yield void this.#db.run("INSERT OR REPLACE INTO pieces VALUES (?, ?, ?)", hash, number, piece);
      }
      yield;
    }
  }

  *read(hash: string, size: number): Steps<Uint8Array> {
    const bytes = new Uint8Array(size);
    const sql = "SELECT piece FROM pieces WHERE hash = ? AND number = ?";
    for (let [at, number] = [0, 0]; at < size; number++) {
      const { piece } = this.#db.all<{ piece: ArrayBuffer }>(sql, hash, number)[0]!;
      bytes.set(new Uint8Array(piece), at);
      at += piece.byteLength;
      yield;
    }
    return bytes;
  }

  eraseUnlisted(hashes: readonly string[]): void {
    const sql = `DELETE FROM pieces WHERE hash IN (SELECT value FROM json_each(?))
      AND NOT EXISTS (SELECT 1 FROM submission_files AS listed WHERE listed.hash = pieces.hash)`;
    if (hashes.length > 0) this.#db.run(sql, JSON.stringify(hashes));
  }

  #isListed(hash: string): boolean {
    return this.#db.value("SELECT 1 FROM submission_files WHERE hash = ?", hash) !== undefined;
  }
}
