import { loadPack } from "../../../server/games/catalog.ts";
import charger from "../../client/bots/royale/charger.ts";
import { series } from "../../support/series.ts";
import { fairness, headlessSpeed, percent } from "../contests.ts";
import type { Row } from "../row.ts";

const SEEDS = 400;

async function speed(pack): Promise<Row> {
  const mixed = ["hunter", "camper", "random", "hunter", "camper", "random", "hunter", "camper"];
  const measured = await headlessSpeed(pack, mixed, 50);
  const idle = await headlessSpeed({ ...pack, bots: { idle: { act: () => null } } }, Array(8).fill("idle"), 50);
  return {
    work: "royale: eight house bots, headless, 50 matches",
    measured: `${measured} rounds/s of CPU`,
    baseline: `${idle} with idle bots`,
    target: "2,000",
    holds: measured >= 2000,
  };
}

/** The share of matches that each side wins, where a side is a bot and how many of it play. */
async function duel({ game, bots }, sides) {
  const field = sides.flatMap(([name, count]) => Array(count).fill({ ...bots, charger }[name]));
  const { wins } = await series(game, field, { seeds: SEEDS, rotations: 1 });
  const won = sides.map(([, count]) => wins.splice(0, count).reduce((sum, each) => sum + each));
  return {
    work: `royale: ${sides.map(([name, count]) => `${count} ${name}`).join(" against ")}, ${SEEDS} seeds`,
    measured: sides.map(([name], side) => `${name} ${percent(won[side], SEEDS)}`).join(", "),
    shares: won.map((count) => count / SEEDS),
  };
}

// biome-ignore format: one contest a line
const CONTESTS = [
  { sides: [["hunter", 1], ["random", 3]], target: "hunter 70%", check: ([hunter]) => hunter >= 0.7 },
  { sides: [["hunter", 1], ["camper", 3]] },
  { sides: [["hunter", 1], ["charger", 3]] },
  { sides: [["camper", 2], ["charger", 2]], target: "each 30%", check: (shares) => Math.min(...shares) >= 0.3 },
  { sides: [["camper", 1], ["charger", 3]] },
  { sides: [["camper", 3], ["charger", 1]] },
  { sides: [["camper", 1], ["charger", 1]] },
  { sides: [["camper", 4], ["charger", 4]] },
];

export default async function royaleRows(): Promise<Row[]> {
  const pack = await loadPack("royale");
  const rows = [await speed(pack), await fairness(pack, "hunter", 4)];
  for (const { sides, target, check } of CONTESTS) {
    const { shares, ...row } = await duel(pack, sides);
    rows.push(check ? { ...row, target, holds: check(shares) } : row);
  }
  return rows;
}
