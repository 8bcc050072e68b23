import { expect, test } from "vitest";
import { ringside, scratch } from "../../support/cli.ts";
import { mapFixture, mapPath } from "../../support/maps.ts";
import { spawnServer, startServer } from "../../support/server.ts";

const NAME = "maze-star-walls.txt";
const WARNING = /maze-star-walls\.txt: line 1, column 1: "\*" means rice.* has no walls\./;

test("each route that takes a map warns of it, as does the next start of the server", async () => {
  const server = await startServer();
  const map = { name: NAME, text: mapFixture(NAME) };
  const tournament = { game: "maze", format: "round-robin", entrants: ["greedy", "random"], rounds: 1 };
  const answers = [
    await server.post("matches", { game: "maze", players: ["greedy"], rounds: 1, map }),
    await server.post("tournaments/plan", { ...tournament, map }),
    await server.post("tournaments", { ...tournament, maps: ["small", map, map] }),
    await server.patch("event", { map }),
  ];
  for (const { warnings } of answers) expect(warnings).toEqual([expect.stringMatching(WARNING)]);
  expect(await server.post("tournaments/plan", { ...tournament, map: "small" })).not.toHaveProperty("warnings");
  await server.kill();
  const again = await spawnServer({ data: server.data });
  await again.process.waitFor(WARNING);
});

test.for([
  ["match", "--bot", "greedy"],
  ["compare", "greedy", "random", "--max-pairs", "1", "--jobs", "1"],
])("ringside %s warns once, and plays", async ([command, ...args]) => {
  const run = await ringside([command, "maze", ...args, "--map", mapPath(NAME), "--rounds", "2"], { cwd: scratch() });
  expect([run.code, run.stderr.match(new RegExp(`^Warning: ${WARNING.source}$`, "gm"))?.length]).toEqual([0, 1]);
});
