import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import type { GradedMatch } from "../../../shared/grading/marks.ts";
import { parseJson } from "../../../shared/json.ts";
import { withFile } from "../../files.ts";

/** `bot` stands for a hand-in's name and files, so that one which has changed is played again. */
type Line = { seed?: string; bot?: string; match?: GradedMatch };

/** What an unfinished grading has played, a line for each match, so that the same command can go on after a kill. */
export class ProgressFile {
  readonly seed: string;
  readonly isResumed: boolean;
  readonly #path: string;
  readonly #played = new Map<string, Map<string, GradedMatch>>();

  /** `seed` counts unless the file has one. */
  constructor(path: string, seed: string) {
    const text = existsSync(path) ? withFile(path, "read", () => readFileSync(path, "utf8")) : "";
    const lines = text.split("\n").map((line) => (parseJson(line) ?? {}) as Line);
    const kept = lines.find((line) => line.seed !== undefined)?.seed;
    for (const { bot, match } of lines) {
      if (!bot || !match) continue;
      // One whose replay was gone has been played again.
      const byBout = this.#played.get(bot) ?? new Map();
      this.#played.set(bot, byBout.set(`${match.benchmark} ${match.number}`, match));
    }
    this.#path = path;
    this.seed = kept ?? seed;
    this.isResumed = kept !== undefined;
    if (!this.isResumed) this.#append({ seed });
  }

  playedBy(bot: string): GradedMatch[] {
    return [...(this.#played.get(bot)?.values() ?? [])];
  }

  add(bot: string, match: GradedMatch): void {
    this.#append({ bot, match });
  }

  erase(): void {
    rmSync(this.#path, { force: true });
  }

  /** It starts with a break, as a kill may have cut the last line short. */
  #append(line: Line): void {
    withFile(this.#path, "write", () => appendFileSync(this.#path, `\n${JSON.stringify(line)}`));
  }
}
