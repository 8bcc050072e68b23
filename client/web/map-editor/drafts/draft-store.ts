import { type DBSchema, openDB } from "idb";
import { api, type Me } from "../../app/api.ts";
import { PREFIX, token } from "../../app/token.ts";
import { keysUnder } from "../../code-editor/draft/database.ts";
import { authorWith } from "../../code-editor/draft/owners.ts";

export type MapDraft = {
  id: string;
  game: string;
  name: string;
  /** As its file would have it. */
  text: string;
  symmetry: string | undefined;
  at: number;
  /** One that is still as it was opened is not worth keeping once another is. */
  isTouched: boolean;
};

interface Schema extends DBSchema {
  drafts: { key: [owner: string, id: string]; value: MapDraft };
}

/** Whoever is not signed in. */
const VISITOR = "visitor";

const connect = async () =>
  openDB<Schema>(`ringside maps ${PREFIX}`, 1, { upgrade: (db) => void db.createObjectStore("drafts") });

let opened: ReturnType<typeof connect> | undefined;

function database() {
  opened ??= connect();
  return opened;
}

/** By owner and id: what the browser has not stored, or not yet. It lasts for as long as the page does. */
const unstored = new Map<string, Map<string, MapDraft>>();

function warn(event: Event): void {
  if ([...unstored.values()].some((drafts) => [...drafts.values()].some(({ isTouched }) => isTouched))) {
    event.preventDefault();
  }
}

/** The maps that one person has drawn in this browser. */
export class DraftStore {
  readonly owner: string;
  readonly #unstored: Map<string, MapDraft>;

  static readonly visitors = new DraftStore(VISITOR);

  /** Of whoever is signed in. */
  static async mine(): Promise<DraftStore> {
    const bearer = token.value;
    return bearer === undefined ? DraftStore.visitors : DraftStore.of(await api<Me>("me"), bearer);
  }

  /** Only an entrant's needs the server. */
  static async of({ role }: Me, bearer: string): Promise<DraftStore> {
    if (role === "stranger") return DraftStore.visitors;
    return new DraftStore(role === "entrant" ? (await authorWith(bearer)).id : role);
  }

  private constructor(owner: string) {
    this.owner = owner;
    this.#unstored = unstored.get(owner) ?? new Map();
    unstored.set(owner, this.#unstored);
  }

  /** Newest first. */
  async list(): Promise<MapDraft[]> {
    const pending = [...this.#unstored.values()];
    const stored = await database()
      .then((db) => db.getAll("drafts", keysUnder(this.owner)))
      .catch(() => []);
    return [...new Map([...stored, ...pending].map((draft) => [draft.id, draft])).values()].sort((a, b) => b.at - a.at);
  }

  isStored({ id }: MapDraft): boolean {
    return !this.#unstored.has(id);
  }

  /** Gives false, and keeps nothing, if another tab has changed it since it was `was`. Throws if the browser cannot store it. */
  async put(draft: MapDraft, was?: MapDraft): Promise<boolean> {
    addEventListener("beforeunload", warn);
    this.#unstored.set(draft.id, draft);
    const key: [string, string] = [this.owner, draft.id];
    const { store, done } = (await database()).transaction("drafts", "readwrite");
    const write = async () => {
      const stored = await store.get(key);
      const isOurs = !stored || stored.text === was?.text || stored.text === draft.text;
      if (isOurs) await store.put(draft, key);
      return isOurs;
    };
    const [isKept] = await Promise.all([write(), done]);
    if (this.#unstored.get(draft.id) === draft) this.#unstored.delete(draft.id);
    return isKept;
  }

  async remove(drafts: MapDraft[]): Promise<void> {
    const db = await database().catch(() => undefined);
    for (const { id } of drafts) {
      this.#unstored.delete(id);
      await db?.delete("drafts", [this.owner, id]);
    }
  }
}
