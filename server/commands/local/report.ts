import widthOf from "string-width";
import type { FaultCounts, MatchResult } from "../../../shared/match/result.ts";
import type { Fault, Late } from "../../../shared/protocol/bot.ts";
import { counted } from "../../../shared/words.ts";

/** The most faults of one kind that are printed for one bot in a match. */
const FAULTS_SHOWN = 6;
const QUIET_MS = 3000;

export function printLog(name: string, text: string): void {
  console.error(text.replace(/\r?\n$/, "").replace(/^/gm, () => `[${name}] `));
}

/** Tells someone at a terminal, now and then, how far a slow match has come. */
export function roundPrinter(): (round: number) => void {
  let dueAt = process.stderr.isTTY ? performance.now() + QUIET_MS : Infinity;
  return (round) => {
    if (performance.now() < dueAt) return;
    console.error(`Round ${round}…`);
    dueAt = performance.now() + QUIET_MS;
  };
}

/** Prints a bot's first faults, each once, since a broken bot makes the same one every round. */
export class FaultReporter {
  readonly #name: string;
  readonly #counts = { late: 0, invalid: 0, skipped: 0 };
  readonly #shown = new Set<string>();
  #lateAnswers = 0;

  constructor(name: string) {
    this.#name = name;
  }

  report({ kind, message }: Fault): void {
    const cause = message.replace(/^Round \d+: /, "");
    if (this.#shown.has(cause) || this.#counts[kind] > FAULTS_SHOWN) return;
    this.#shown.add(cause);
    const count = ++this.#counts[kind];
    if (count <= FAULTS_SHOWN) console.error(`${this.#name}, ${kind}: ${message}`);
    else console.error(`${this.#name}: further ${kind} faults are only counted.`);
  }

  reportLate({ message }: Late): void {
    if (++this.#lateAnswers <= FAULTS_SHOWN) console.error(`${this.#name}, late: ${message}`);
  }
}

export const faultsInWords = (faults: FaultCounts) =>
  Object.entries(faults).flatMap(([kind, count]) => (count > 0 ? `${count} ${kind}` : []));

export function formatResult({ game, seed, rounds, winner, reason, players }: MatchResult): string {
  const verdict = winner === null ? "no single winner" : `${players[winner]!.name} wins`;
  const width = Math.max(...players.map(({ name }) => widthOf(name)));
  const rows = players
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ rank, name, score, faults, out }) => {
      const remarks = [...(out ? [out] : []), ...faultsInWords(faults)].join(", ");
      const gap = " ".repeat(width - widthOf(name));
      return `${String(rank).padStart(3)}  ${name}${gap}  ${String(+score.toFixed(2)).padStart(7)}  ${remarks}`.trimEnd();
    });
  return [
    `${game}: ${verdict} after ${counted(rounds, "round")} (${reason})${seed === null ? "" : `, seed ${seed}`}`,
    ...rows,
  ].join("\n");
}
