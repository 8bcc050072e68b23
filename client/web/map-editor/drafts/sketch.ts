import { Observable } from "../../app/observable.ts";
import { Easel } from "../easel.ts";
import type { Opened } from "../files.ts";
import { kitOf } from "../kits/index.ts";
import type { DraftStore, MapDraft } from "./draft-store.ts";

const newId = () => Math.random().toString(36).slice(2);

/** By owner and id, so that a visit to another page or draft does not lose the way back. */
const sketches = new Map<string, Sketch>();

/** The draft that is open. Each step on its easel is stored. */
export class Sketch extends Observable {
  readonly store: DraftStore;
  readonly easel: Easel;
  draft: MapDraft;
  state: "kept" | "keeping" | "unkept";
  /** Another tab changed the draft too, so this one went on as a copy. */
  isCopy = false;
  #stored: MapDraft | undefined;

  /** Makes a draft of it, in place of any of its game that was never drawn on. */
  static async begin(store: DraftStore, { kit, name, drawing }: Opened, symmetry = kit.symmetryOf(drawing)) {
    const game = kit.game.name;
    const untouched = (await store.list()).filter((draft) => draft.game === game && !draft.isTouched);
    await store.remove(untouched).catch(() => {});
    const text = kit.write(drawing);
    const sketch = new Sketch(store, { id: newId(), game, name, text, symmetry, at: Date.now(), isTouched: false });
    await sketch.#keep();
    return sketch;
  }

  /** As it was left, unless another tab has changed it since. */
  static resume(store: DraftStore, draft: MapDraft): Sketch {
    const left = sketches.get(`${store.owner} ${draft.id}`);
    const isAsLeft = left?.draft.id === draft.id && left.draft.at === draft.at;
    return isAsLeft ? left : new Sketch(store, draft);
  }

  private constructor(store: DraftStore, draft: MapDraft) {
    super();
    this.store = store;
    this.draft = this.#stored = draft;
    this.state = store.isStored(draft) ? "kept" : "unkept";
    this.easel = new Easel(kitOf(draft.game)!, draft.text, draft.symmetry);
    sketches.set(`${store.owner} ${draft.id}`, this);
    this.easel.watch(() => {
      const { text, symmetryName: symmetry } = this.easel;
      if (text !== this.draft.text) this.#change({ text, isTouched: true });
      if (symmetry !== this.draft.symmetry) this.#change({ symmetry });
    });
  }

  get opened(): Opened {
    return { kit: this.easel.kit, name: this.draft.name, drawing: this.easel.drawing };
  }

  rename(name: string): void {
    this.#change({ name, isTouched: true });
  }

  #change(changes: Partial<MapDraft>): void {
    this.draft = { ...this.draft, ...changes, at: Date.now() };
    if (this.state === "keeping") this.changed();
    else this.#keep();
  }

  /** One write at a time, until the last change is stored. */
  async #keep(): Promise<void> {
    this.state = "keeping";
    this.changed();
    try {
      do {
        const { draft } = this;
        if (await this.store.put(draft, this.#stored)) this.#stored = draft;
        else {
          this.draft = { ...this.draft, id: newId() };
          this.isCopy = true;
        }
      } while (this.#stored !== this.draft);
      this.state = "kept";
    } catch {
      this.state = "unkept";
    }
    this.changed();
  }
}
