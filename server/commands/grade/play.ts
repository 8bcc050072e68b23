import type { Candidate, GradedMatch } from "../../../shared/grading/marks.ts";
import { boutsLeft } from "../../../shared/grading/plan.ts";
import { type Examination, examine, type Sitting } from "../../grading/examiner.ts";
import { fingerprintOf } from "../../match/fingerprint.ts";
import type { BatchFlags } from "../batch/flags.ts";
import { ProgressBar } from "../batch/progress-bar.ts";
import { isTimed, openHandIn } from "./bots.ts";
import type { HandIn } from "./hand-ins.ts";
import type { ProgressFile } from "./progress-file.ts";
import type { ReplayFolder } from "./replay-folder.ts";

type Grading = Pick<Examination, "pack" | "plan" | "benchmarks"> & { progress: ProgressFile; replays: ReplayFolder };

type Played = { candidate: Candidate; matches: GradedMatch[] };

/** Plays all that `progress` does not have yet, and gives each hand-in's matches. */
export async function playHandIns(handIns: readonly HandIn[], grading: Grading, flags: BatchFlags): Promise<Played[]> {
  const { pack, plan, benchmarks, progress, replays } = grading;
  const each = benchmarks.length * plan.matches;
  const rows: Played[] = [];
  const bar = new ProgressBar();
  let [played, total] = [0, handIns.length * each];
  function count(more: number): void {
    played += more;
    bar.show(
      total > 0 ? played / total : 1,
      `${played} of ${rows.length < handIns.length ? "at most " : ""}${total} matches`,
    );
  }

  async function* sittings(): AsyncGenerator<Sitting> {
    for (const [row, handIn] of handIns.entries()) {
      const { name, version, handedInAt } = handIn;
      const { bot, ...verdict } = await openHandIn(handIn, pack.game.name, flags);
      const key = `${bot && fingerprintOf(bot)} ${name}`;
      const matches = progress.playedBy(key).filter((match) => replays.has(row, match));
      const timed = bot && [bot, ...benchmarks].some(isTimed);
      rows.push({ candidate: { name, ...verdict, version, handedInAt, timed }, matches });
      if (!bot) total -= each;
      count(matches.length);
      if (!bot) continue;
      function save(match: GradedMatch, replay?: Uint8Array): void {
        if (replay) replays.save(row, match, replay);
        progress.add(key, match);
        matches.push(match);
        count(1);
      }
      for (const bout of boutsLeft(plan, matches)) yield { ...bout, name, bot, save };
    }
  }

  await examine({ ...grading, sittings: sittings(), atOnce: flags.jobs }).finally(() => bar.stop());
  return rows;
}
