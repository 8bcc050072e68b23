import { execFileSync } from "node:child_process";
import { packagePath } from "../../../server/paths.ts";
import game from "../../../shared/games/zombies/index.ts";
import {
  NO_OFFICIAL,
  OFFICIAL,
  readRecording,
  recordingsIn,
  startRecording,
} from "../../support/zombies-recordings.ts";
import type { Row } from "../row.ts";

const STEP_TARGET = 21_000;
const MATCH_TARGET = 1000;
const MEMORY_LIMIT_MB = 300;

const whole = (number) => Math.round(number).toLocaleString("en");

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Rounds a CPU second: the median of five runs, after one to warm up. */
function rateOf(recording, afterStep) {
  const rates = Array.from({ length: 6 }, () => {
    const state = startRecording(recording);
    const before = process.cpuUsage();
    for (const { actions } of recording.rounds) {
      game.step(state, actions);
      afterStep?.(state);
    }
    const { user, system } = process.cpuUsage(before);
    if (game.digest(state) !== recording.rounds.at(-1).digest) throw new Error("A recording did not replay.");
    return recording.rounds.length / ((user + system) / 1e6);
  });
  return median(rates.slice(1));
}

function stepRow(): Row {
  const work = "Zombies: the step alone, median over the eight real-* recordings";
  if (!OFFICIAL) return { work, measured: `skipped: ${NO_OFFICIAL}` };
  const rates = recordingsIn(OFFICIAL)
    .filter(({ name }) => name.startsWith("real-"))
    .map(({ file }) => readRecording(file))
    .map((recording) => ({ step: rateOf(recording), digested: rateOf(recording, game.digest) }));
  const steps = rates.map(({ step }) => step);
  return {
    work,
    measured: `${whole(median(steps))} rounds a CPU second (${whole(Math.min(...steps))} to ${whole(Math.max(...steps))})`,
    baseline: `${whole(median(rates.map(({ digested }) => digested)))} with each round's digest`,
    target: `${whole(STEP_TARGET)}, twice the original engine`,
    holds: median(steps) >= STEP_TARGET,
  };
}

const PRINT_USAGE = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

/** The command as a user runs it, from start to exit. */
function mirror(...flags) {
  const command = [
    packagePath("dist/server/commands/main.js"),
    "match",
    "zombies",
    "--bot",
    "direwolf",
    "--bot",
    "direwolf",
  ];
  const startedAt = performance.now();
  const output = execFileSync(process.execPath, ["--import", PRINT_USAGE, ...command, ...flags, "--json"], {
    stdio: "pipe",
  });
  const [{ rounds }, usage] = String(output)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const wallSeconds = (performance.now() - startedAt) / 1000;
  return {
    rounds,
    wallSeconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMb: usage.maxRSS / 1024,
  };
}

function mirrorRow(): Row {
  const matches = ["1", "2", "3", "4", "5", "6", "7"].map((seed) => mirror("--seed", seed));
  const total = (field) => matches.reduce((sum, match) => sum + match[field], 0);
  const rate = total("rounds") / total("wallSeconds");
  const cpuRate = total("rounds") / total("cpuSeconds");
  const peakMb = Math.max(...matches.map(({ peakMb }) => peakMb));
  return {
    work: "Zombies: `ringside match` of two Direwolves, start to exit, on seven generated maps",
    measured: `${whole(rate)} rounds a second (${whole(cpuRate)} a CPU second) over ${whole(total("rounds"))} rounds, at most ${whole(peakMb)} MB`,
    baseline: `a match of one round takes ${mirror("--seed", "1", "--rounds", "1").wallSeconds.toFixed(2)} s`,
    target: `${whole(MATCH_TARGET)} rounds a second, under ${MEMORY_LIMIT_MB} MB`,
    holds: rate >= MATCH_TARGET && peakMb < MEMORY_LIMIT_MB,
  };
}

export default async function zombiesRows(): Promise<Row[]> {
  return [stepRow(), mirrorRow()];
}
