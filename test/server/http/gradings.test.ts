import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeReplay } from "../../../shared/replay/file.ts";
import { circler, starter } from "../../support/bots.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { IDLE, rowsOf, THROWS } from "../../support/marks.ts";
import { longTest } from "../../support/needs.ts";
import { jsonBot, spawnServer, startServer, until } from "../../support/server.ts";

const STARTER = { "bot.ts": starter("typescript/maze.ts") };
const TERMS = { game: "maze", maps: ["small"], rounds: 40, matches: 2 };

async function handIn(server, name, files, token) {
  token ??= (await server.post("entrants", { name }, null)).token;
  return { token, ...(await server.post("me/maze/versions", { files }, token)) };
}

const finished = (server, id) =>
  until(() => server.get(`gradings/${id}`).then((grading) => grading.status === "finished" && grading));

test("the console's sheet has what was due, is nobody else's, and is the command's on the zip", async () => {
  const server = await startServer();
  await server.post("roster", { csv: "team,ID\nada,1\nbo/x,2\ncy,3\nada,4" });
  const bo = await handIn(server, "bo/x", { "bot.js": THROWS });
  const ada = await handIn(server, "ada", STARTER);
  await until(() => Date.now() > Date.parse(ada.at) + 1);
  await handIn(server, "ada", { "bot.js": IDLE }, ada.token);
  await server.patch("event", { dueAt: new Date(Date.parse(ada.at) + 1).toISOString() });
  await jsonBot(server, "bo/x", circler, { token: bo.token });

  const against = [{ name: "idle", files: { "idle.js": IDLE } }, "planner"];
  const { id } = await server.post("gradings", { ...TERMS, against });
  const { seed } = await finished(server, id);
  const rows = rowsOf(await server.get(`gradings/${id}/marks.csv`));
  expect(rows).toMatchObject([
    { Name: "ada", Status: "ok", "idle won": "2", Version: "1", "Handed in": ada.at, Seed: seed, ID: "1" },
    { Name: "ada", "idle won": "2", ID: "4" },
    { Name: "bo/x", Status: "crashing", Won: "0", Version: "1" },
    { Name: "cy", Status: "missing", Version: "" },
  ]);
  const [, second] = await server.get(`gradings/${id}/rows/0`);
  const { spec, result } = decodeReplay(await server.get(`gradings/${id}/replays/${second.id}`));
  expect([spec.players, result.winner]).toEqual([["idle", "ada"], 1]);
  expect(await server.get("matches")).toEqual([]);
  expect(await server.get("ladder/maze")).toEqual([]);

  const cwd = scratch({ "all.zip": await server.get("hand-ins.zip"), "idle.js": IDLE });
  const flags = ["--against", "idle.js", "planner", "--matches", "2", "--map", "small", "--rounds", "40"];
  await ringside(["grade", "maze", "--bots", "all.zip", ...flags, "--seed", seed, "--csv", "marks.csv"], { cwd });
  const withoutLinks = (sheet) => sheet.map(({ Replays, ...row }) => row);
  expect(withoutLinks(rowsOf(readFileSync(join(cwd, "marks.csv"))))).toEqual(withoutLinks(rows));
});

longTest("an update grades a new version and a newcomer, and leaves the other rows' matches", async () => {
  const server = await startServer();
  await handIn(server, "ada", { "bot.js": IDLE });
  await handIn(server, "gone", { "bot.js": IDLE });
  const bo = await handIn(server, "bo", { "bot.js": THROWS });
  const { id } = await server.post("gradings", { ...TERMS, against: [{ name: "idle", files: { "bot.js": IDLE } }] });
  await finished(server, id);
  const before = await server.get(`gradings/${id}/rows/0`);
  await handIn(server, "bo", STARTER, bo.token);
  await handIn(server, "cy", { "bot.js": IDLE });
  await server.request("DELETE", "entrants/gone");
  const stale = rowsOf(await server.get(`gradings/${id}/marks.csv`));
  expect(stale.map(({ Name, Status }) => `${Name} ${Status}`)).toEqual(["ada ok", "bo outdated", "cy outdated"]);

  await server.post(`gradings/${id}/update`);
  const { entrants, played } = await finished(server, id);
  expect(
    entrants.map(({ name, version, outdated, against: [{ won, drawn }] }) => [name, version, outdated, won, drawn]),
  ).toEqual([
    ["ada", 1, undefined, 0, 2],
    ["bo", 2, undefined, 2, 0],
    ["cy", 1, undefined, 0, 2],
  ]);
  expect([played, await server.get(`gradings/${id}/rows/0`)]).toEqual([8, before]);
});

longTest("a grading goes on after the server is killed, and plays each match once", async () => {
  const first = await spawnServer();
  await handIn(first, "ada", { "bot.js": IDLE });
  const { id } = await first.post("gradings", { ...TERMS, against: ["random"], matches: 24 });
  await until(async () => (await first.get(`gradings/${id}`)).played > 0);
  await first.kill();
  const server = await first.restart();
  await finished(server, id);
  expect((await server.get(`gradings/${id}/rows/0`)).map(({ number }) => number)).toEqual([...Array(24).keys()]);
});
