import { readdirSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { TRIALS_KEPT } from "../../../server/store/matches.ts";
import maze from "../../../shared/games/maze/index.ts";
import { jsonBot, QUIET, startServer } from "../../support/server.ts";

test("a sample is shaped like a real start and turn, and tells nothing of the event's map", async () => {
  const server = await startServer({ settings: { ...QUIET, map: "small", rounds: 1 } });
  const bot = await jsonBot(server, "ada", () => null);
  await server.order({ players: ["ada", "greedy"] });
  const real = { start: await bot.next("start"), turn: await bot.next("turn") };
  const sample = await server.get("games/maze/sample", null);
  for (const part of ["start", "turn"])
    expect(Object.keys(sample[part]).sort()).toEqual(Object.keys(real[part]).sort());
  expect(sample.turn).toMatchObject({ id: real.turn.id, round: real.turn.round });
  expect([real.start.setup.width, sample.start.setup.width]).toEqual([15, 31]);
  expect(maze.viewSchema.parse(sample.turn.view).maze).toHaveLength(21);
});

test("only an entrant's latest trials are kept, and its versions and other matches stay", async () => {
  const server = await startServer({ settings: { ...QUIET, rounds: 1 } });
  const { token } = await server.post("entrants", { name: "ada" }, null);
  const source = 'export default { act() { console.log("hello"); return "UP"; } };';
  await server.post("me/maze/versions", { source }, token);
  const { id: ordered } = await server.finished(await server.order({ players: ["ada", "greedy"] }));
  const trial = async () => (await server.post("me/maze/trials", { source }, token)).id;
  const { id: oldest } = await server.finished(await trial());
  // So that the later ones only queue, and cost no thread.
  await server.patch("event", { paused: true });
  const later = [];
  while (later.length < TRIALS_KEPT) later.unshift(await trial());

  expect((await server.get("matches?entrant=ada")).map(({ id }) => id)).toEqual([...later, ordered]);
  expect((await server.request("GET", `matches/${oldest}/header`)).status).toBe(404);
  expect((await server.get("me/maze/versions/1", token)).source).toBe(source);
  await server.kill();
  const file = readdirSync(server.data).find((name) => /\.(db|sqlite)$/.test(name));
  const db = new Libsql(join(server.data, file));
  const rows = ["submissions", "appearances", "notes", "replays WHERE match IN (SELECT match FROM appearances)"].map(
    (table) => db.prepare(`SELECT 1 FROM ${table}`).all().length,
  );
  db.close();
  expect(rows).toEqual([TRIALS_KEPT + 1, TRIALS_KEPT + 1, 1, 1]);
});
