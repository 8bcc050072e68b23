import { InputError } from "../../../../shared/errors.ts";
import type { WatchReport } from "../../../../shared/protocol/workbench.ts";
import { checkBots } from "../../../match/offline/checks.ts";
import { playAndSave } from "../save.ts";
import { type Flags, type Setup, setUp } from "../setup.ts";
import { differenceIn, outcomeInWords, type Played, sameness } from "./difference.ts";
import type { LivePage } from "./live-page.ts";
import { Recording } from "./recording.ts";

/** A difference is printed below the result, and also early if the match then goes on for this long. */
const EARLY_WORD_MS = 3000;

type Occasion = {
  /** What was saved. The first match has no cause. */
  cause: string | undefined;
  /** Says what to do for the next match. */
  waiting(): string;
  signal: AbortSignal;
};

type Attempt = Played & { recording: Recording | undefined };

/** A bot's process ended before its first answer, as it does for a syntax error. The terminal has its log already. */
class NotStarted extends InputError {
  log = "";
}

/** Plays one seed again and again, and tells the terminal and the page how each match differs from the one before. */
export class Rematches {
  readonly #first: Setup;
  readonly #flags: Flags;
  readonly #page: LivePage | undefined;
  /** What the next match is compared with: the last that ended or, until one has, the longest. */
  #last: Attempt | undefined;
  #shown: Attempt | undefined;
  #report: WatchReport = { status: "" };

  constructor(first: Setup, flags: Flags, page: LivePage | undefined) {
    this.#first = first;
    this.#flags = { ...flags, seed: first.spec.seed };
    this.#page = page;
  }

  /** Resolves to whether the match reached its end. */
  async play({ cause, waiting, signal }: Occasion): Promise<boolean> {
    if (cause) console.error(`\n${cause} Playing again.`);
    this.#report = { status: cause ? `${cause} Playing again…` : "Playing…" };
    this.#tell({});
    try {
      const setup = cause ? await setUp(this.#first.pack, this.#flags) : this.#first;
      await checkBots(setup.bots, setup.spec.game);
      await this.#compare(setup, signal);
    } catch (error) {
      if (error instanceof InputError) this.#fail(error);
      else if (error !== signal.reason) throw error;
      if (signal.aborted) return false;
    }
    this.#tell({ status: cause ?? waiting() });
    console.error(`${waiting()} Ctrl-C stops.${this.#page ? `\n${this.#page.address}` : ""}`);
    return this.#report.problem === undefined;
  }

  async #compare(setup: Setup, signal: AbortSignal): Promise<void> {
    const before = this.#last;
    const recording = this.#page && new Recording(setup, this.#flags.replay);
    const now: Attempt = { spec: setup.spec, journal: [], recording };
    let earlyWord: NodeJS.Timeout | undefined;
    // With no match to keep on show, the board need not wait for the bots to start.
    if (!before) this.#show(now);
    try {
      await this.#playInto(now, setup, signal, () => {
        this.#show(now);
        const difference = before && !this.#report.difference && differenceIn(now, before);
        if (!difference) return;
        this.#tell({ difference });
        earlyWord = setTimeout(() => console.error(difference.words), EARLY_WORD_MS);
      });
    } finally {
      clearTimeout(earlyWord);
      if (now.result) recording?.end(now.result);
      if (now.result || (!before?.result && now.journal.length > (before?.journal.length ?? 0))) this.#last = now;
    }
    if (!before) return;
    const { difference = sameness(now, before) } = this.#report;
    const isOwn = (seat: number) => setup.bots[seat]!.kind !== "house";
    const outcome =
      before.result && difference.round !== undefined && outcomeInWords(now.result!, before.result, isOwn);
    this.#tell({ difference, ...(outcome && { outcome }) });
    console.error([difference.words, outcome].filter(Boolean).join("\n"));
  }

  /** Rejects with `NotStarted` in place of playing a match that a bot is not in. */
  async #playInto(attempt: Attempt, setup: Setup, signal: AbortSignal, onRound: () => void): Promise<void> {
    const { journal, recording, spec } = attempt;
    const stop = new AbortController();
    let failed: { seat: number; error: NotStarted } | undefined;
    attempt.result = await playAndSave(setup, this.#flags, {
      signal: AbortSignal.any([signal, stop.signal]),
      entry(entry) {
        const seat = entry.round === 0 ? entry.receipts.findIndex(({ status }) => status === "absent") : -1;
        if (seat >= 0) {
          failed = {
            seat,
            error: new NotStarted(`${spec.players[seat]} did not start: ${entry.receipts[seat]!.fault}`),
          };
          return stop.abort(failed.error);
        }
        journal.push(entry);
        recording?.watcher.entry(entry);
        onRound();
      },
      note(note) {
        if (note.seat === failed?.seat) failed.error.log += note.log ?? "";
        recording?.watcher.note(note);
      },
    });
  }

  #fail(error: InputError): void {
    console.error(error.message);
    const problem = `${error.message}\n${error instanceof NotStarted ? error.log : ""}`.trim();
    if (this.#last) this.#show(this.#last);
    // No match comes to take the place of one that was cut short.
    if (!this.#shown?.result) this.#shown?.recording?.end(null);
    this.#report = { status: this.#report.status, problem };
  }

  #show(attempt: Attempt): void {
    this.#shown = attempt;
    if (attempt.recording) this.#page?.show(attempt.recording);
  }

  #tell(news: Partial<WatchReport>): void {
    this.#report = { ...this.#report, ...news };
    this.#page?.report(this.#report);
  }
}
