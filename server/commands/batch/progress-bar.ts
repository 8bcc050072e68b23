import cliProgress from "cli-progress";
import type { MatchJob, PlayedMatch } from "../../match/offline/pool.ts";

const LOG_LINES_SHOWN = 8;

/** The bar on stderr. Above it go each bot's first fault and first output, so that a broken bot does not just lose. */
export class ProgressBar {
  readonly #bars = new cliProgress.MultiBar({
    format: "[{bar}] {status}",
    barsize: 24,
    linewrap: true,
    forceRedraw: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  readonly #bar = this.#bars.create(1, 0, { status: "starting" });
  readonly #told = new Set<string>();

  /** `share` goes from 0 to 1. */
  show(share: number, status: string): void {
    this.#bar.update(share, { status });
  }

  remarkOn({ spec: { players, seed }, bots, remarks }: Pick<MatchJob, "spec" | "bots"> & PlayedMatch): void {
    remarks.forEach(({ fault, late, log }, seat) => {
      const name = players[seat]!;
      const where = `seat ${seat} of seed ${seed}`;
      const lines = log?.trimEnd().split("\n").slice(0, LOG_LINES_SHOWN) ?? [];
      if (log) this.#tellOnce(`log ${name}`, [`${name}'s first output, in ${where}:`, ...lines].join("\n  "));
      if (fault && bots[seat]!.kind !== "house")
        this.#tellOnce(`fault ${name}`, `${name}'s first fault, in ${where}: ${fault.message}`);
      if (late) this.#tellOnce(`late ${name}`, `${name}'s first late answer, in ${where}: ${late.message}`);
    });
  }

  stop(): void {
    this.#bars.stop();
  }

  #tellOnce(key: string, text: string): void {
    if (this.#told.has(key)) return;
    this.#told.add(key);
    if (!process.stderr.isTTY) return void console.error(text);
    this.#bars.log(`${text}\n`);
    this.#bars.update();
  }
}
