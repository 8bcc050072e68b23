import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../../server/paths.ts";
import { decodeReplay } from "../../../shared/replay/file.ts";
import { NO_OFFICIAL, OFFICIAL, readRecording, recordingsIn } from "../../support/zombies-recordings.ts";
import { COMMANDS, releasePath } from "../load/release.ts";
import type { Row } from "../row.ts";

const STEP_TARGET = 1.4;
const MATCH_TARGET = 2.5;
const MEMORY_LIMIT_MB = 300;
const SEEDS = ["1", "2", "3", "4", "5", "6", "7"];

const whole = (number) => Math.round(number).toLocaleString("en");

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Both are what `tsc` wrote, so that neither is compiled in another way. */
const rulesIn = async (path) => (await import(pathToFileURL(path("build/shared/games/zombies/index.js")).href)).default;

/** Rounds a CPU second. */
function stepRate(game, { mapFile, sides, rounds }) {
  const map = game.maps.parse(readFileSync(mapFile, "utf8"));
  const state = game.start({ seed: game.maps.ownSeed(map), seats: sides.length, options: game.options.parse({}), map });
  const before = process.cpuUsage();
  for (const { actions } of rounds) game.step(state, actions);
  const { user, system } = process.cpuUsage(before);
  if (game.digest(state) !== rounds.at(-1).digest) throw new Error("A recording did not replay.");
  return rounds.length / ((user + system) / 1e6);
}

async function stepRow(): Promise<Row> {
  const work = "Zombies: the step alone, median over the eight real-* recordings";
  if (!OFFICIAL) return { work, measured: `skipped: ${NO_OFFICIAL}` };
  const games = { now: await rulesIn(packagePath), release: await rulesIn(releasePath) };
  const rates = recordingsIn(OFFICIAL)
    .filter(({ name }) => name.startsWith("real-"))
    .map(({ file }) => {
      const recording = readRecording(file);
      const inTurn = () => ({ release: stepRate(games.release, recording), now: stepRate(games.now, recording) });
      // The first two warm up.
      const runs = Array.from({ length: 11 }, inTurn).slice(2);
      return { now: median(runs.map(({ now }) => now)), release: median(runs.map(({ release }) => release)) };
    });
  const ratios = rates.map(({ now, release }) => now / release);
  const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  return {
    work,
    measured: `${median(ratios).toFixed(2)} times the release (${range}): ${whole(median(rates.map(({ now }) => now)))} rounds a CPU second`,
    baseline: `the release ${whole(median(rates.map(({ release }) => release)))}`,
    target: `${STEP_TARGET} times`,
    holds: median(ratios) >= STEP_TARGET,
  };
}

const PRINT_USAGE = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';
const MIRROR = ["match", "zombies", "--bot", "direwolf", "--bot", "direwolf", "--json"];

/** The command as a user runs it, from start to exit. */
function mirror(build, ...flags) {
  const command = ["--import", PRINT_USAGE, COMMANDS[build](), ...MIRROR, ...flags];
  const startedAt = performance.now();
  const output = execFileSync(process.execPath, command, { stdio: "pipe", encoding: "utf8" });
  const seconds = (performance.now() - startedAt) / 1000;
  const [{ rounds, digest }, usage] = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { rounds, digest, seconds, peakMb: usage.maxRSS / 1024 };
}

/** Plays each seed on both builds in turn, so that a slow spell of the machine falls on both. */
function race(seeds, flagsOf = (_build, _seed) => []) {
  const pairs = seeds.map((seed) => {
    const [release, now] = ["release", "now"].map((build) => mirror(build, "--seed", seed, ...flagsOf(build, seed)));
    if (now.digest !== release.digest) throw new Error(`Seed ${seed} ends differently from the release.`);
    return { release, now };
  });
  const total = (build, field) => pairs.reduce((sum, pair) => sum + pair[build][field], 0);
  const [release, now] = ["release", "now"].map((build) => total(build, "rounds") / total(build, "seconds"));
  return { release, now, ratio: now / release, peakMb: Math.max(...pairs.map(({ now }) => now.peakMb)) };
}

/** It also proves that every action and digest of these matches is the release's. */
function raceWithReplays() {
  const folder = mkdtempSync(join(tmpdir(), "ringside-bench-"));
  const fileOf = (build, seed) => join(folder, `${build}-${seed}.ringside`);
  const playOf = (file) => JSON.stringify(decodeReplay(readFileSync(file)).journal, withoutReceipts);
  const withoutReceipts = (key, value) => (key === "receipts" ? undefined : value);
  try {
    const rates = race(SEEDS, (build, seed) => ["--replay", fileOf(build, seed)]);
    const odd = SEEDS.find((seed) => playOf(fileOf("now", seed)) !== playOf(fileOf("release", seed)));
    if (odd) throw new Error(`Seed ${odd} has another journal than in the release.`);
    return rates;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function mirrorRows(): Row[] {
  const describe = ({ ratio, now, peakMb }) =>
    `${ratio.toFixed(2)} times the release: ${whole(now)} rounds a second, at most ${whole(peakMb)} MB`;
  const [plain, saved] = [race([...SEEDS, ...SEEDS]), raceWithReplays()];
  const startUp = median(SEEDS.map((seed) => mirror("now", "--seed", seed, "--rounds", "1").seconds));
  return [
    {
      work: "Zombies: `ringside match` of two Direwolves, start to exit, twice on seven generated maps",
      measured: describe(plain),
      baseline: `the release ${whole(plain.release)}; a match of one round takes ${startUp.toFixed(2)} s`,
      target: `${MATCH_TARGET} times, under ${MEMORY_LIMIT_MB} MB`,
      holds: plain.ratio >= MATCH_TARGET && plain.peakMb < MEMORY_LIMIT_MB,
    },
    {
      work: "The same with `--replay`, which also takes each round's digest",
      measured: describe(saved),
      baseline: `the release ${whole(saved.release)}, with the same journals`,
    },
  ];
}

export default async function zombiesRows(): Promise<Row[]> {
  return [await stepRow(), ...mirrorRows()];
}
