import { type FailedTurn, joinNotes, type Note } from "../../../shared/match/notes.ts";
import { Observable } from "../app/observable.ts";

/** The debug output, logs and errors that this viewer may read. */
export class Notes extends Observable {
  /** The turns in which a bot had an error, in the order in which they were heard of. It only grows. */
  readonly failedTurns: FailedTurn[] = [];
  protected readonly byRound = new Map<number, Note[]>();

  constructor(notes: readonly Note[] = []) {
    super();
    this.add(notes);
  }

  at(round: number): Note[] {
    return this.byRound.get(round) ?? [];
  }

  /** Takes notes as a referee gives them, so one may add to another. */
  add(notes: readonly Note[]): void {
    for (const note of notes) {
      const { round, seat } = note;
      const earlier = this.at(round).find((other) => other.seat === seat);
      const others = this.at(round).filter((other) => other !== earlier);
      this.byRound.set(round, [...others, earlier ? joinNotes(earlier, note) : note]);
      if (note.error || note.failed) this.failedTurns.push({ round, seat });
    }
    this.changed();
  }

  /** Hears which round is looked at, for notes that are not all here. */
  async want(_round: number, _match: { head: number; over: boolean }): Promise<void> {}

  /** Hears that `failedTurns` is looked at. */
  async wantFailures(_match: { head: number; over: boolean }): Promise<void> {}
}
