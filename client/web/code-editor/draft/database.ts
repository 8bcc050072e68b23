import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { PREFIX } from "../../app/token.ts";

/**
 * Whose drafts they are, from before the server could say. `token` is a hash. It has a `name` for as long as no entrant
 * has been found to have had that token.
 */
type Owner = { id: string; name?: string; token: string };

export type Key = [owner: string, game: string, name: string];

interface Schema extends DBSchema {
  owners: { key: string; value: Owner };
  records: { key: Key; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

export const DATABASE_NAME = `ringside drafts ${PREFIX}`;

let opened: Promise<Database> | undefined;

export async function database(): Promise<Database> {
  opened ??= openDB<Schema>(DATABASE_NAME, 1, {
    upgrade(db) {
      db.createObjectStore("owners", { keyPath: "id" });
      db.createObjectStore("records");
    },
  });
  return opened;
}

/** All keys that begin with these parts. A list sorts after every string. */
export const keysUnder = (...parts: string[]) => IDBKeyRange.bound(parts, [...parts, []]);
