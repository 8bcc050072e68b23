import { placeOf, readProblem } from "../../../shared/code/problem.ts";
import type { FaultCounts } from "../../../shared/match/result.ts";
import type { Answer, Fault, Late } from "../../../shared/protocol/bot.ts";
import { formatTable } from "./columns.ts";
import { formOf, printLog, TraceFilter } from "./log.ts";

/** For one bot in a match: the most faults of one kind that are printed as they happen, and the most rows of the sum. */
const FAULTS_SHOWN = 6;
const CAUSES_SHOWN = 8;
/** A bot can make up a new message in every turn. */
const CAUSES_KEPT = 1000;

type Kind = Fault["kind"] | "thrown";

/** Faults whose messages differ only in their numbers. `message` is the first one's. */
type Cause = { kind: Kind; message: string; count: number; firstRound: number; lastRound: number };

export const faultsInWords = (faults: FaultCounts) =>
  Object.entries(faults).flatMap(([kind, count]) => (count > 0 ? `${count} ${kind}` : []));

/** A broken bot makes the same fault in every round. So each is printed once as it happens, and summed up at the end. */
export class FaultReporter {
  readonly #name: string;
  readonly #causes = new Map<string, Cause>();
  readonly #printed = { late: 0, invalid: 0, skipped: 0, thrown: 0 };
  #lateAnswers = 0;
  /** By the form of a message's first line: the round in which it was first thrown, and the forms of its other lines. */
  readonly #thrown = new Map<string, { round: number; rest: string[] }>();
  readonly #traces = new TraceFilter();

  constructor(name: string) {
    this.#name = name;
  }

  report({ kind, round, message, details }: Fault): void {
    const parts = details.length > 0 ? details : [{ kind, message: message.replace(/^Round \d+: /, "") }];
    for (const part of parts) {
      if (this.#count(part.kind, part.message, round)) this.#print(part.kind, `Round ${round}: ${part.message}`);
    }
  }

  reportLate({ message }: Late): void {
    if (++this.#lateAnswers <= FAULTS_SHOWN) console.error(`${this.#name}, late: ${message}`);
  }

  /** An error that the bot threw is no fault to the referee, but loses the turn all the same. */
  answered({ id, error }: Answer): void {
    const problem = readProblem(error);
    if (!problem) return;
    const [round, place] = [id - 1, placeOf(problem, { files: new Map() })];
    const [first = "", ...rest] = problem.message.split("\n");
    if (!this.#count("thrown", first, round, place && ` (${place})`)) return;
    // The log has lost this trace, as it looks like that of another place.
    if (this.#thrown.has(formOf(first))) this.#print("thrown", `Round ${round}: ${first} (${place})`);
    else this.#thrown.set(formOf(first), { round, rest: rest.map((line) => formOf(line.trim())) });
  }

  /** Prints what the bot wrote, but for the traces of errors that it has thrown in earlier rounds. */
  log(text: string, round = Infinity): void {
    const kept = this.#traces.filter(text, (form) => {
      const thrown = this.#thrown.get(form);
      return thrown && thrown.round < round ? thrown.rest : undefined;
    });
    if (kept) printLog(this.#name, kept);
  }

  /** Says nothing if all has been said. `totals` also counts the parts of an action that no message listed. */
  sumUp(totals: FaultCounts): void {
    const causes = [...this.#causes.values()].sort((a, b) => b.count - a.count);
    if (!causes.some(({ count }) => count > 1) && causes.length <= FAULTS_SHOWN) return;
    const shown = causes.slice(0, CAUSES_SHOWN);
    const rows = shown.map(({ kind, message, count, firstRound, lastRound }) => {
      const rounds = firstRound === lastRound ? `round ${firstRound}` : `rounds ${firstRound} to ${lastRound}`;
      return ["", count, kind, rounds, message];
    });
    const sum = (list: Cause[], kind: string) => list.reduce((n, one) => n + (one.kind === kind ? one.count : 0), 0);
    for (const [kind, total] of Object.entries({ ...totals, thrown: sum(causes, "thrown") })) {
      if (total > sum(shown, kind)) rows.push(["", total - sum(shown, kind), kind, "", "others"]);
    }
    console.error(`${this.#name}'s faults, each with its first message:\n${formatTable(rows)}`);
  }

  /** Returns whether it is the first of its cause. */
  #count(kind: Kind, message: string, round: number, place = ""): boolean {
    const key = `${kind} ${formOf(message)}${place}`;
    const cause = this.#causes.get(key);
    if (cause) Object.assign(cause, { count: cause.count + 1, lastRound: round });
    if (cause || this.#causes.size >= CAUSES_KEPT) return false;
    this.#causes.set(key, { kind, message: message + place, count: 1, firstRound: round, lastRound: round });
    return true;
  }

  #print(kind: Kind, message: string): void {
    const count = ++this.#printed[kind];
    if (count <= FAULTS_SHOWN) console.error(`${this.#name}, ${kind}: ${message}`);
    if (count === FAULTS_SHOWN + 1) console.error(`${this.#name}: further ${kind} faults are summed up at the end.`);
  }
}
