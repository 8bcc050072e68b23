import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { folderNames } from "../../../shared/code/hand-ins-zip.ts";
import type { GradedMatch } from "../../../shared/grading/marks.ts";
import type { GradingPlan } from "../../../shared/grading/plan.ts";
import { SEAT_OUTCOMES } from "../../../shared/ranks.ts";
import { REPLAY_EXTENSION } from "../../../shared/replay/file.ts";
import { withFile, writeUserFile } from "../../files.ts";

/** Others at this computer are not to see the seeds and maps. */
export const makePrivateFolder = (path: string) =>
  withFile(path, "make", () => void mkdirSync(path, { recursive: true, mode: 0o700 }));

/** One grading's replays, as NAME/BENCHMARK/03-lost.ringside, so that each figure of the sheet is a set of files. */
export class ReplayFolder {
  readonly path: string;
  readonly #rows: string[];
  readonly #benchmarks: string[];
  readonly #digits: number;

  constructor(path: string, names: readonly string[], { benchmarks, matches }: GradingPlan) {
    this.path = path;
    this.#rows = folderNames(names);
    this.#benchmarks = folderNames(benchmarks);
    this.#digits = String(matches).length;
  }

  of(row: number): string {
    return join(this.path, this.#rows[row]!);
  }

  has(row: number, match: GradedMatch): boolean {
    return existsSync(this.#fileOf(row, match));
  }

  save(row: number, match: GradedMatch, replay: Uint8Array): void {
    const file = this.#fileOf(row, match);
    makePrivateFolder(dirname(file));
    // Another hand-in may have been graded under this name, on the same seed.
    for (const outcome of SEAT_OUTCOMES) rmSync(this.#fileOf(row, { ...match, outcome }), { force: true });
    writeUserFile(file, replay);
  }

  #fileOf(row: number, { benchmark, number, outcome }: GradedMatch): string {
    const file = `${String(number + 1).padStart(this.#digits, "0")}-${outcome}${REPLAY_EXTENSION}`;
    return join(this.of(row), this.#benchmarks[benchmark]!, file);
  }
}
