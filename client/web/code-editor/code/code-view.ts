import { isolateHistory } from "@codemirror/commands";
import { Compartment, EditorState, type Extension, type StateEffect, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Problem } from "../../../../shared/code/problem.ts";
import { assistance } from "../assist/index.ts";
import { editableText, type Files } from "../files/files.ts";
import { editing } from "./editing.ts";
import { marking, rangeOf } from "./marks.ts";
import { modeOf } from "./modes.ts";
import { reading } from "./reading.ts";

/** A file with its undo history, cursor and marks. `bytes` are what its text was last the same as. */
type Page = { path: string; bytes: Uint8Array; state: EditorState; scroll?: StateEffect<unknown> };

const mode = new Compartment();

/** What makes the files editable: the game whose bot they are, and who hears of each change. */
type Author = { game: string; onType(path: string, bytes: Uint8Array): void };

/** CodeMirror, showing one of several files. Without an `author`, they can only be read. */
export class CodeView {
  readonly #view: EditorView;
  /** A deleted file keeps its page, in case it comes back. */
  readonly #pages = new Map<string, Page>();
  readonly #setup: Extension;
  readonly #assistanceOf: (path: string) => Extension;
  readonly #open = new AbortController();
  #files: Files = new Map();
  #shown: Page | undefined;

  constructor(host: HTMLElement, author?: Author) {
    this.#setup = author ? editing : reading;
    this.#assistanceOf = author ? assistance(author.game, () => this.#files, this.#open.signal) : () => [];
    // In a shadow root it styles itself with a constructed sheet. The page's security policy forbids a <style>.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({
      root,
      parent: root,
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        const page = this.#shown;
        if (!page) return;
        page.state = view.state;
        if (!transactions.some(({ docChanged }) => docChanged)) return;
        page.bytes = new TextEncoder().encode(view.state.doc.toString());
        author?.onType(page.path, page.bytes);
      },
    });
  }

  /** Follows the files as they now are. A change that was not typed here can be undone too. */
  follow(files: Files): void {
    this.#files = files;
    for (const page of this.#pages.values()) {
      const bytes = files.get(page.path);
      const text = bytes && bytes !== page.bytes ? editableText(bytes) : undefined;
      if (text === undefined) continue;
      page.bytes = bytes!;
      const { doc } = page.state;
      const insert = page.state.toText(text);
      if (insert.eq(doc)) continue;
      this.#update(page, marking(page.state, []));
      this.#update(page, { changes: { from: 0, to: doc.length, insert }, annotations: isolateHistory.of("full") });
    }
  }

  show(path: string): void {
    const page = this.#pageOf(path);
    if (!page || page === this.#shown) return;
    if (this.#shown) this.#shown.scroll = this.#view.scrollSnapshot();
    this.#shown = page;
    this.#view.setState(page.state);
    this.#view.dispatch({ effects: page.scroll ?? EditorView.scrollIntoView(0) });
    this.#loadMode(page);
  }

  rename(path: string, newPath: string): void {
    const page = this.#pages.get(path);
    if (!page) return;
    this.#pages.delete(path);
    this.#pages.set(newPath, Object.assign(page, { path: newPath }));
    this.#loadMode(page);
  }

  mark(problems: readonly Problem[]): void {
    const placed = problems.filter(({ file, line }) => file && line && this.#pageOf(file));
    for (const page of this.#pages.values()) {
      const own = placed.filter(({ file }) => file === page.path);
      this.#update(page, marking(page.state, own));
    }
  }

  /** Puts the cursor in the file that is shown, on a problem's line if there is one. */
  focus(problem?: Problem): void {
    if (problem?.line) {
      const { from } = rangeOf(this.#view.state, problem);
      this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    }
    this.#view.focus();
  }

  close(): void {
    this.#shown = undefined;
    this.#open.abort();
    this.#view.destroy();
  }

  #pageOf(path: string): Page | undefined {
    const bytes = this.#files.get(path);
    const doc = bytes && !this.#pages.has(path) ? editableText(bytes) : undefined;
    if (doc !== undefined) {
      this.#pages.set(path, {
        path,
        bytes: bytes!,
        state: EditorState.create({ doc, extensions: [this.#setup, mode.of([])] }),
      });
    }
    return this.#pages.get(path);
  }

  async #loadMode(page: Page): Promise<void> {
    const { path } = page;
    const loaded = await modeOf(path, this.#open.signal);
    if (page.path === path) this.#update(page, { effects: mode.reconfigure([loaded, this.#assistanceOf(path)]) });
  }

  /** Not as typing, so the draft is not told. */
  #update(page: Page, spec: TransactionSpec): void {
    const transaction = page.state.update(spec);
    page.state = transaction.state;
    if (page === this.#shown) this.#view.update([transaction]);
  }
}
