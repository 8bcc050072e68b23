import { join, resolve } from "node:path";
import { markOf } from "../../../shared/grading/marks.ts";
import { planGrading } from "../../../shared/grading/plan.ts";
import { marksCsv } from "../../../shared/grading/sheet.ts";
import { hashOf } from "../../../shared/hash.ts";
import { checkWritable, writeUserFile } from "../../files.ts";
import { loadPack } from "../../games/catalog.ts";
import { fingerprintOf } from "../../match/fingerprint.ts";
import { checkBots } from "../../match/offline/checks.ts";
import { newSeed } from "../../secrets.ts";
import type { BatchFlags } from "../batch/flags.ts";
import { batchSettingsOf } from "../batch/setup.ts";
import { findBenchmark } from "./bots.ts";
import { findHandIns, type HandInFlags } from "./hand-ins.ts";
import { playHandIns } from "./play.ts";
import { ProgressFile } from "./progress-file.ts";
import { makePrivateFolder, ReplayFolder } from "./replay-folder.ts";
import { formatMarks } from "./report.ts";

type Flags = BatchFlags & HandInFlags & { against: string[]; matches: number };

const idOf = (...parts: unknown[]) => hashOf(JSON.stringify(parts)).slice(0, 10);

const sayHowToGoOn = () => console.error("\nThe matches so far are kept: run the same command again to go on.");

/** The `grade` command. */
export async function runGrade(game: string, flags: Flags): Promise<void> {
  const pack = await loadPack(game, flags.plugin);
  const handIns = findHandIns(flags, Object.keys(pack.bots));
  const benchmarks = flags.against.map((text) => findBenchmark(text, pack, flags));
  const { settings, maps } = batchSettingsOf(pack.game, flags);
  const request = {
    ...settings,
    maps: maps.map(({ map }) => map),
    matches: flags.matches,
    benchmarks: benchmarks.map(({ name }) => name),
  };
  const terms = planGrading(pack.game, { ...request, seed: "" });
  await checkBots(benchmarks, pack.game.name);
  if (flags.csv) checkWritable(flags.csv);

  // The same command finds its progress again, and the same seed and terms give the same folder.
  const home = flags.replays ?? "ringside-grading";
  const test = idOf(terms, benchmarks.map(fingerprintOf), flags.pythonInJail);
  makePrivateFolder(home);
  const progress = new ProgressFile(
    join(home, `unfinished-${idOf(test, flags.seed, resolve(flags.bots ?? flags.roster!))}.jsonl`),
    flags.seed ?? newSeed(),
  );
  if (progress.isResumed) console.error("This grading was cut short, and goes on from where it stood.");
  process.once("exit", sayHowToGoOn);
  const plan = { ...terms, seed: progress.seed };
  const names = handIns.map(({ name }) => name);
  const replays = new ReplayFolder(join(home, `${pack.game.name}-${idOf(test, plan.seed)}`), names, plan);

  const played = await playHandIns(handIns, { pack, plan, benchmarks, progress, replays }, flags);
  const rows = played.map(({ candidate, matches }, row) => {
    const mark = markOf(candidate, plan.benchmarks, matches);
    return { mark, team: handIns[row]!.team, replays: mark.status === "ok" ? replays.of(row) : "" };
  });
  const entrants = rows.map(({ mark, team, replays }) => ({
    ...mark,
    replays,
    details: Object.fromEntries(team.details),
  }));
  const report = { game, seed: plan.seed, terms: plan.terms, entrants };
  console.log(flags.json ? JSON.stringify(report) : formatMarks(plan, entrants, replays.path));
  if (flags.csv) writeUserFile(flags.csv, marksCsv(plan, rows));
  progress.erase();
  process.off("exit", sayHowToGoOn);
}
