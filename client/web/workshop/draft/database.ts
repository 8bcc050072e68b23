import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { PREFIX } from "../../app/token.ts";
import { digestOf } from "./digest.ts";

/** Whose drafts they are. `token` is a digest, so that signing out leaves no token behind. */
type Owner = { id: string; name: string; token: string };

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

/** An entrant is known by the token or else by the name, as the organiser can change either. */
export async function ownerOf(name: string, secret: string): Promise<string> {
  const token = digestOf(new TextEncoder().encode(secret));
  try {
    const { store, done } = (await database()).transaction("owners", "readwrite");
    const owners = await store.getAll();
    const known = owners.find((owner) => owner.token === token) ?? owners.find((owner) => owner.name === name);
    const id = known?.id ?? token;
    // A full disk must not hide the drafts that are already there.
    await Promise.all([store.put({ id, name, token }), done]).catch(() => {});
    return id;
  } catch {
    return token;
  }
}
