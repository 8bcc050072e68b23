import { expect, test, vi } from "vitest";
import bots from "../../../../client/bots/maze/index.ts";
import { PageMatch } from "../../../../client/web/by-hand/page-match.ts";
import { playOut } from "../../../../client/web/map-editor/trial/house-match.ts";
import maze from "../../../../shared/games/maze/index.ts";
import { until } from "../../../support/server.ts";

test("house bots are well ahead before their trial is shown, and then play on to its end", async () => {
  // Each slice then holds one round, as it does while bots are slow.
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 7));
  const map = { name: "lane", text: `S${".".repeat(40)}*` };
  const match = new PageMatch(maze, [{ name: "greedy", bot: bots.greedy }], "1", map);
  const buffer = await playOut(match, { describe: () => null, ending: String }, new AbortController().signal);
  clock.mockRestore();
  expect([buffer.head, buffer.over]).toEqual([20, false]);
  await until(() => buffer.over);
  expect([buffer.failure, buffer.head, buffer.newest.standings[0].score]).toEqual([undefined, 42, 1]);
  expect((await match.turns(41, 42))[0].seats[0].action).toBe("EAT");
});
