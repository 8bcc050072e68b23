import { Observable } from "../../app/observable.ts";
import { DATABASE_NAME, type Database, database, type Key, keysUnder } from "./database.ts";

const FULL = "This browser has no room to keep the draft. Download it, or remove drafts that were set aside.";
const UNABLE = "This browser cannot keep the draft. Submit or download it before you close or reload this page.";

/** Records whose names begin with this are large, and are read only when they are asked for. */
export const ARCHIVE = "archive ";

/** A record that becomes `undefined` is deleted. */
export type Changes = Iterable<readonly [name: string, value: unknown]>;

/** What the browser keeps for one entrant and one game. It is read from memory, and is the same in all tabs. */
export class Records extends Observable {
  /** Why the records would not survive a reload. */
  trouble = "";
  readonly #scope: [owner: string, game: string];
  readonly #channel: BroadcastChannel;
  readonly #values = new Map<string, unknown>();
  /** Each write repeats these, so what is stored is always a state that the page was in. */
  readonly #unsaved = new Map<string, { value: unknown }>();
  #db: Database | undefined;

  constructor(owner: string, game: string) {
    super();
    this.#scope = [owner, game];
    this.#channel = new BroadcastChannel(`${DATABASE_NAME} ${owner} ${game}`);
    this.#channel.onmessage = ({ data }) => this.#read(data).catch(() => {});
    addEventListener("beforeunload", (event) => this.#unsaved.size > 0 && event.preventDefault());
  }

  async load(): Promise<void> {
    try {
      this.#db = await database();
      const keys = await this.#db.getAllKeys("records", keysUnder(...this.#scope));
      await this.#read(keys.map(([, , name]) => name));
    } catch {
      // What could not be read must not be written over.
      this.#db = undefined;
      this.trouble = UNABLE;
    }
  }

  get<T>(name: string): T | undefined {
    return this.#values.get(name) as T | undefined;
  }

  /** Those whose names begin with `prefix`, by the rest of their names. */
  under<T>(prefix: string): Map<string, T> {
    const found = [...this.#values].filter(([name]) => name.startsWith(prefix));
    return new Map(found.map(([name, value]) => [name.slice(prefix.length), value as T]));
  }

  async archived<T>(name: string): Promise<T | undefined> {
    return (this.#unsaved.get(name)?.value ?? (await this.#db?.get("records", this.#keyOf(name)))) as T | undefined;
  }

  /** Takes effect at once. Resolves to whether the browser has stored it. */
  async write(changes: Changes): Promise<boolean> {
    for (const [name, value] of changes) {
      this.#unsaved.set(name, { value });
      this.#hold(name, value);
    }
    const saving = this.#save().then(
      () => "",
      (failure) => (failure?.name === "QuotaExceededError" ? FULL : UNABLE),
    );
    this.changed();
    const trouble = await saving;
    if (trouble !== this.trouble) {
      this.trouble = trouble;
      this.changed();
    }
    return !trouble;
  }

  async erase(): Promise<void> {
    const keys = (await this.#db?.getAllKeys("records", keysUnder(...this.#scope))) ?? [];
    await this.#db?.delete("records", keysUnder(...this.#scope));
    this.#values.clear();
    this.#unsaved.clear();
    this.#channel.postMessage(keys.map(([, , name]) => name));
  }

  async #save(): Promise<void> {
    const batch = [...this.#unsaved];
    const transaction = this.#db!.transaction("records", "readwrite");
    const { store, done } = transaction;
    const requests = batch.map(async ([name, { value }]) =>
      value === undefined ? store.delete(this.#keyOf(name)) : store.put(value, this.#keyOf(name)),
    );
    // Then it is stored even if the page is closed the next moment.
    transaction.commit();
    await Promise.all([done, ...requests]);
    for (const [name, change] of batch) if (this.#unsaved.get(name) === change) this.#unsaved.delete(name);
    this.#channel.postMessage(batch.map(([name]) => name));
  }

  async #read(names: string[]): Promise<void> {
    const wanted = names.filter((name) => !name.startsWith(ARCHIVE));
    const { store } = this.#db!.transaction("records");
    const values = await Promise.all(wanted.map((name) => store.get(this.#keyOf(name))));
    for (const [index, name] of wanted.entries()) if (!this.#unsaved.has(name)) this.#hold(name, values[index]);
    this.changed();
  }

  #hold(name: string, value: unknown): void {
    if (value === undefined) this.#values.delete(name);
    else if (!name.startsWith(ARCHIVE)) this.#values.set(name, value);
  }

  #keyOf(name: string): Key {
    return [...this.#scope, name];
  }
}
