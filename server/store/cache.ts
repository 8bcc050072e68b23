import type { Database } from "./database.ts";

// What is kept in memory beside the database changes at once, so that the rest of a transaction sees it, and changes
// back if the transaction fails.

export class Cache<Key, Value> extends Map<Key, Value> {
  readonly #db: Database;

  constructor(db: Database) {
    super();
    this.#db = db;
  }

  override set(key: Key, value: Value): this {
    this.#prepareUndo(key);
    return super.set(key, value);
  }

  override delete(key: Key): boolean {
    this.#prepareUndo(key);
    return super.delete(key);
  }

  override clear(): void {
    for (const key of this.keys()) this.#prepareUndo(key);
    super.clear();
  }

  #prepareUndo(key: Key): void {
    const [had, before] = [this.has(key), this.get(key)];
    this.#db.onRollback(() => (had ? super.set(key, before!) : super.delete(key)));
  }
}

/** `Object.assign` for an object that is kept in memory. */
export function assign<T extends object>(db: Database, target: T, changes: Partial<T>): void {
  const before = Object.fromEntries(Object.keys(changes).map((key) => [key, target[key as keyof T]]));
  db.onRollback(() => Object.assign(target, before));
  Object.assign(target, changes);
}
