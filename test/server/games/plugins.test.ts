import { join } from "node:path";
import { expect, test } from "vitest";
import { Catalog } from "../../../server/games/catalog.ts";
import { filesOf } from "../../../server/games/plugins/folder.ts";
import { InputError } from "../../../shared/errors.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { AUCTION } from "../../support/guide.ts";
import { spawnServer, startServer, until } from "../../support/server.ts";

test.each([
  ["game", "version: 1,", "version: ,", /^Unexpected token on line 17 of .*game\.ts$/],
  ["game", "digest:", "digets:", /game\.ts: default\.digest is missing, but must be a function/],
  ["game", 'name: "auction"', 'name: "maze"', /already a game named "maze"/],
  ["game", "random.below(9)", "Math.floor(Math.random() * 1e9)", /One seed gave two different matches/],
  ["game", "prizes.shift()", "prizes.shfit()", /game\.ts, line \d+: prizes\.shfit is not a function/],
  ["game", "roundsLeft: prizes.length", "left: 1", /view\(\)\.roundsLeft is missing/],
  [
    "game",
    "= z.object({ prize: z.int(), bidders: z.array(bidder) })",
    '= z.object({ prize: z.int(), bidders: z.array(bidder).meta({ key: "coins" }) })',
    /scene\(\)\.bidders has two members whose coins is 100/,
  ],
  [
    "game",
    "{ seat: z.int(), prize",
    "{ ...Object.fromEntries([...Array(4000).keys()].map((at) => [at, z.int()])), seat: z.int(), prize",
    /Its scene or event cannot be sent as deltas/,
  ],
  ...[
    ["7", /default\.stepWithDeeds is 7, but must be a function/],
    ["() => undefined", /stepWithDeeds\(\) is missing/],
    ["() => ({ deeds: [{ piece: 0, seat: 9 }] })", /stepWithDeeds\(\)\.deeds\[0\]\.seat is 9/],
    ["() => ({ events: [], deeds: [] })", /Round 0 comes out differently with stepWithDeeds\(\)/],
  ].map(([member, cause]) => ["game", "digest:", `stepWithDeeds: ${member}, digest:`, cause]),
  ["bots", "{ act:", "{ play:", /bots\.ts: default\.random\.act is missing/],
])("%s.ts with %s changed to %s is refused in one line", async (stem, before, after, cause) => {
  const path = `auction/${stem}.ts`;
  const folder = scratch({ ...AUCTION, [path]: AUCTION[path].replace(before, after) });
  const refusal = await Catalog.load([join(folder, "auction")]).catch((error) => error);
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal.message.split("\n")).toEqual([expect.stringMatching(cause)]);
});

test("a command prints such a refusal, and nothing else", async () => {
  const path = "auction/game.ts";
  const cwd = scratch({ ...AUCTION, [path]: AUCTION[path].replace("version: 1,", "version: ,") });
  expect(await ringside("match auction --plugin auction --bot random --bot random".split(" "), { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^ringside: Unexpected token on line 17 of .*game\.ts\n$/),
  });
});

test("a folder that is no plug-in is refused", () => {
  expect(() => filesOf(scratch())).toThrow(/has no game\.ts or game\.js/);
  expect(() => filesOf(join(scratch(), "none"))).toThrow(/no such file or folder/);
});

test("the workers of a tournament have the plug-in", async () => {
  const line = "tournament run auction --plugin auction --format round-robin --bot thrifty --bot random --jobs 1";
  const { code, stdout } = await ringside(line.split(" "), { cwd: scratch(AUCTION) });
  expect([code, stdout]).toEqual([0, expect.stringContaining("thrifty")]);
});

test("a server that lacks a plug-in says so and plays on, and the tournament goes on once it is back", async () => {
  const args = ["--plugin", join(scratch(AUCTION), "auction")];
  const first = await startServer({ args });
  const order = { game: "auction", format: "round-robin", entrants: ["random", "thrifty"], bestOf: 1, tickMs: 60_000 };
  const { id } = await first.post("tournaments", order);
  const match = await until(async () => (await first.get("matches?status=running"))[0]);
  await first.patch("event", { game: "auction" });
  await first.kill();

  const second = await spawnServer({ data: first.data });
  await second.process.waitFor(/The event's game cannot be auction until the server is started with its --plugin/);
  await second.process.waitFor(/matches of auction, which wait until the server is started with its --plugin/);
  await second.finished(await second.order({ players: ["greedy"], rounds: 3 }));
  expect(await second.get(`tournaments/${id}`)).toMatchObject({ status: "running" });
  expect((await second.request("GET", `matches/${match.id}/header`)).body.error).toMatch(/"auction".*--plugin/);
  expect(second.process.output.stderr).not.toMatch(/^\s+at /m);
  await second.kill();

  const third = await startServer({ args, data: first.data });
  await until(async () => (await third.get(`matches/${match.id}`)).status === "running");
  await third.patch(`tournaments/${id}`, { tickMs: 0 });
  await third.tournamentFinished(id);
});
