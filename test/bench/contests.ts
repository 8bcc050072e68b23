// What the rows of the maze and the royale have in common.
import { playLocally } from "../../server/match/offline/play.ts";
import { specify } from "../../shared/match/spec.ts";
import { CHI_SQUARED_LIMIT, chiSquared, series } from "../support/series.ts";
import type { Row } from "./row.ts";

export const percent = (count, total) => `${Math.round((100 * count) / total)}%`;

export async function cpuMsOf(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export async function fairness({ game, bots }, name, seats): Promise<Row> {
  const { wins, draws, matches } = await series(game, Array(seats).fill(bots[name]), { seeds: 1000, rotations: 1 });
  return {
    work: `${game.name}: ${name} in all ${seats} seats, ${matches} seeds`,
    measured: `wins by seat ${wins.join(", ")}; ${percent(draws, matches)} drawn; chi-squared ${chiSquared(wins).toFixed(1)}`,
    target: `under ${CHI_SQUARED_LIMIT[seats]} (p = 0.01)`,
    holds: chiSquared(wins) < CHI_SQUARED_LIMIT[seats],
  };
}

/** Rounds a second of CPU time, through the referee as in `ringside match`, with each match's set-up. */
export async function headlessSpeed(pack, players, matches) {
  const sources = players.map((name) => ({ kind: "house", name }));
  let rounds = 0;
  const cpuMs = await cpuMsOf(async () => {
    for (let seed = 0; seed < matches; seed++) {
      const spec = specify(pack.game, { players, seed: String(seed), clock: { tickMs: 0 } });
      rounds += (await playLocally(pack, spec, sources)).rounds;
    }
  });
  return Math.round((1000 * rounds) / cpuMs);
}
