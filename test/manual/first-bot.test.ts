import { join } from "node:path";
import { expect, test } from "vitest";
import maze from "../../shared/games/maze/index.ts";
import { scratch } from "../support/cli.ts";
import { improve, samplesIn } from "../support/guide.ts";
import { series } from "../support/series.ts";

test("the change that the guide teaches wins about four matches in five against the starter", async () => {
  const samples = samplesIn("first-bot.md", "ts");
  const folder = scratch({ "old.ts": samples[0], "bot.ts": improve(samples) });
  const load = async (name) => (await import(join(folder, name))).default;
  const { wins, matches } = await series(maze, [await load("bot.ts"), await load("old.ts")], { seeds: 25 });
  expect(wins[0] / matches).toBeGreaterThan(0.7);
});
