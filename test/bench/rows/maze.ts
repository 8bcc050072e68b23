import { loadPack } from "../../../server/games/catalog.ts";
import { play } from "../../support/play.ts";
import { series } from "../../support/series.ts";
import { cpuMsOf, fairness, percent } from "../contests.ts";
import type { Row } from "../row.ts";

async function strength({ game, bots }, bot, rival, share): Promise<Row> {
  const { wins, draws, matches } = await series(game, [bots[bot], bots[rival]], { seeds: 200 });
  return {
    work: `maze: ${bot} against ${rival}, ${matches} seat-swapped matches`,
    measured: `${bot} ${percent(wins[0], matches)}, ${rival} ${percent(wins[1], matches)}, ${percent(draws, matches)} drawn`,
    target: `${bot} ${percent(share, 1)}`,
    holds: wins[0] / matches >= share,
  };
}

/** Makes a maze, reads it back as a hand-made one, and plays on it. Each size gets as many cells in all. */
async function growth({ game, bots }): Promise<Row> {
  const microsecondsACell = async (side, mazes) => {
    const options = game.options.parse({ width: side, height: side, rounds: 100 });
    const cpuMs = await cpuMsOf(async () => {
      for (let seed = 0; seed < mazes; seed++) {
        const { maze } = game.scene(game.start({ seed: String(seed), seats: 2, options }));
        await play(game, [bots.planner, bots.greedy], { options, map: { name: "maze", text: maze.join("\n") } });
      }
    });
    return (1000 * cpuMs) / (mazes * side ** 2);
  };
  const small = await microsecondsACell(51, 48);
  const large = await microsecondsACell(201, 3);
  return {
    work: "maze: generate, parse and play 100 rounds at 201 by 201",
    measured: `${large.toFixed(1)} µs of CPU a cell`,
    baseline: `${small.toFixed(1)} at 51 by 51`,
    target: "within 1.5 times",
    holds: large <= 1.5 * small,
  };
}

export default async function mazeRows(): Promise<Row[]> {
  const pack = await loadPack("maze");
  return [
    await strength(pack, "planner", "greedy", 0.65),
    await strength(pack, "searcher", "planner", 0.6),
    await fairness(pack, "planner", 2),
    await fairness(pack, "greedy", 3),
    await fairness(pack, "greedy", 16),
    await growth(pack),
  ];
}
