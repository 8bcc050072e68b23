import { Observable } from "../app/observable.ts";
import { PREFIX } from "../app/token.ts";

export type SetAside = { at: string; source: string };

/** `opened` is the text as it was last opened, to tell whether anything has been typed since. */
type StoredDraft = { source: string; opened: string; setAside: SetAside[] };

const FULL = "This browser has no room to keep the draft: download it, or remove drafts that were set aside.";

/** One game's draft, kept by the browser and the same in all of its tabs. */
export class Draft extends Observable {
  /** Why the draft would not survive a refresh. */
  trouble = "";
  readonly #key: string;
  #kept: StoredDraft | null;

  constructor(game: string) {
    super();
    this.#key = `ringside draft ${PREFIX} ${game}`;
    this.#kept = this.#read();
  }

  get exists(): boolean {
    return this.#kept !== null;
  }

  get source(): string {
    return this.#kept?.source ?? "";
  }

  /** Newest first. */
  get setAside(): SetAside[] {
    return this.#kept?.setAside ?? [];
  }

  type(source: string): void {
    if (source !== this.source) this.#keep({ ...this.#kept!, source });
  }

  /** Opens other text, and sets aside what was typed unless it is among the `safe` texts. */
  open(text: string, safe: (string | undefined)[] = []): void {
    const { source, setAside } = this;
    const opened = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const known = [...safe, "", opened, this.#kept?.opened, ...setAside.map((other) => other.source)];
    const typed = known.includes(source) ? [] : [{ at: new Date().toISOString(), source }];
    this.#keep({ source: opened, opened, setAside: [...typed, ...setAside] });
  }

  remove(unwanted: SetAside): void {
    // The text in the editor may have come from this, and is then no longer safe.
    const opened = this.#kept!.opened === unwanted.source ? "" : this.#kept!.opened;
    this.#keep({ ...this.#kept!, opened, setAside: this.setAside.filter((other) => other !== unwanted) });
  }

  /** Follows what other tabs type. Returns how to stop. */
  followTabs(): () => void {
    const stop = new AbortController();
    const update = ({ key }: StorageEvent) => {
      if (key !== this.#key) return;
      this.#kept = this.#read() ?? this.#kept;
      this.changed();
    };
    addEventListener("storage", update, stop);
    return () => stop.abort();
  }

  #read(): StoredDraft | null {
    return JSON.parse(localStorage.getItem(this.#key) ?? "null");
  }

  #keep(kept: StoredDraft): void {
    this.#kept = kept;
    try {
      localStorage.setItem(this.#key, JSON.stringify(kept));
      this.trouble = "";
    } catch {
      this.trouble = FULL;
    }
    this.changed();
  }
}
