import { MATCH_NOTES_LIMIT, NOTE_LIMIT, type Note, readDebug } from "../../../shared/match/notes.ts";

/** Gathers what one bot says in each round, within the limits. */
export class Notebook {
  readonly #seat: number;
  #log = "";
  #cut = 0;
  #room = MATCH_NOTES_LIMIT;

  constructor(seat: number) {
    this.#seat = seat;
  }

  log(text: string): void {
    const kept = text.slice(0, NOTE_LIMIT - this.#log.length);
    this.#log += kept;
    this.#cut += text.length - kept.length;
  }

  /** The round's note, if there is anything to say. */
  turnPage(round: number, debug?: unknown): Note | undefined {
    const log = this.#cut > 0 ? `${this.#log}… (${this.#cut} more characters)\n` : this.#log;
    this.#log = "";
    this.#cut = 0;
    if (this.#room <= 0 || (log === "" && debug == null)) return undefined;
    const page = { round, seat: this.#seat };
    const note = { ...page, ...(debug != null && { debug: readDebug(debug) }), ...(log !== "" && { log }) };
    this.#room -= JSON.stringify(note).length;
    if (this.#room > 0) return note;
    return { ...page, log: `No more is kept: a match has room for ${MATCH_NOTES_LIMIT} characters of notes.\n` };
  }
}
