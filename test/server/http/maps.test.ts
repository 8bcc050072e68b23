import { expect, test } from "vitest";
import { EVENT_MAP_LIMIT } from "../../../shared/event/maps.ts";
import { MAP_LIMIT } from "../../../shared/match/spec.ts";
import { decodeReplay } from "../../../shared/replay/file.ts";
import { circler, WANDERER_TS } from "../../support/bots.ts";
import { scratch } from "../../support/cli.ts";
import { startEvent } from "../../support/event.ts";
import { mapFixture } from "../../support/maps.ts";
import { longTest } from "../../support/needs.ts";
import { jsonBot, startServer, until } from "../../support/server.ts";

const FINAL = { game: "maze", name: "Финал / <b>", text: "S.*.S\n" };
const COPY = { name: FINAL.name, text: FINAL.text };
const HOUSE = ["greedy", "random"];

const playedOn = async (server, id) => {
  await server.finished(id);
  return decodeReplay(await server.get(`matches/${id}/replay`)).spec.map;
};

test("a map is the organiser's secret until it is made public, and again when that is taken back", async () => {
  const server = await startServer();
  const { token } = await jsonBot(server, "ada", circler);
  const { screenToken } = await server.get("event");
  const { id } = await server.post("maps", FINAL);
  const challenge = (map) => server.request("POST", "me/maze/challenges", { opponent: "greedy", map }, token);
  async function expectSecret() {
    for (const other of [null, token, screenToken]) {
      expect(await server.get("maps", other)).toEqual([]);
      const ask = (id) => server.request("GET", `maps/${id}`, undefined, other);
      expect(await ask(id)).toEqual({ ...(await ask("none")), status: 404 });
    }
    expect((await server.get("me/maze/challenges", token)).maps).toEqual(["small", "large"]);
    expect((await challenge(FINAL.name)).body.error).toMatch(/is no public map of maze; those are small, large\.$/);
  }
  await expectSecret();

  await server.patch(`maps/${id}`, { public: true });
  expect(await server.get(`maps/${id}`, null)).toMatchObject(FINAL);
  expect((await server.get("me/maze/challenges", token)).maps).toEqual(["small", "large", FINAL.name]);
  expect((await server.get("me/zombies/challenges", token)).maps).not.toContain(FINAL.name);
  expect(await playedOn(server, (await challenge(FINAL.name)).body.id)).toEqual(COPY);

  await server.patch(`maps/${id}`, { public: false });
  await expectSecret();
});

longTest("what has chosen a map keeps it as it was, whether it is then replaced or removed", async () => {
  const server = await startServer();
  const { token } = await server.post("entrants", { name: "ada" }, null);
  await server.post("me/maze/versions", { source: WANDERER_TS }, token);
  const { id } = await server.post("maps", FINAL);
  const terms = { game: "maze", rounds: 5, maps: [FINAL.name] };
  const cup = { ...terms, format: "single-elimination", bestOf: 1, entrants: HOUSE, tickMs: 0 };
  await server.patch("event", { paused: true });
  const match = await server.order({ players: HOUSE, map: FINAL.name });
  const held = (await server.post("tournaments", cup)).id;
  const later = (await server.post("tournaments", { ...cup, startAt: "2100-01-01T00:00:00Z" })).id;
  const grading = `gradings/${(await server.post("gradings", { ...terms, against: ["random"], matches: 2 })).id}`;

  await server.patch(`maps/${id}`, { text: "S***S" });
  const next = await server.order({ players: HOUSE, map: FINAL.name });
  await server.request("DELETE", `maps/${id}`);
  await expect(server.order({ players: HOUSE, map: FINAL.name })).rejects.toThrow("has no map named");
  await server.patch("event", { paused: false });
  await server.post(`upcoming/${later}/start`);

  expect(await playedOn(server, match)).toEqual(COPY);
  expect(await playedOn(server, next)).toEqual({ ...COPY, text: "S***S" });
  for (const tournament of [held, later]) {
    await server.tournamentFinished(tournament);
    expect(await playedOn(server, (await server.get(`matches?tournament=${tournament}`))[0].id)).toEqual(COPY);
  }
  await until(async () => (await server.get(grading)).status === "finished");
  const [{ id: graded }] = await server.get(`${grading}/rows/0`);
  expect(decodeReplay(await server.get(`${grading}/replays/${graded}`)).spec.map).toEqual(COPY);
});

test("maps outlast a restart and a backup, with the game's warnings said as they are added", async () => {
  const server = await startServer();
  const stars = { game: "maze", name: "stars", text: mapFixture("maze-star-walls.txt"), public: true };
  const { id, warnings } = await server.post("maps", stars);
  expect(warnings).toEqual([expect.stringMatching(/^stars: line 1, column 1: "\*" means rice/)]);
  await server.post("maps", FINAL);
  const listed = await server.get("maps");
  const backup = await server.get("backup");
  await server.kill();
  for (const again of [await server.restart(), await startServer({ data: scratch({ "ringside.db": backup }) })]) {
    expect(await again.get("maps")).toEqual(listed);
    expect(await again.get(`maps/${id}`)).toMatchObject(stars);
  }
});

test("the event's own map follows its replacement and its new name, and cannot be removed", () => {
  const { commands, queries, store } = startEvent();
  const id = commands.addMap({ ...FINAL, public: false });
  const own = () => store.savedSetting("event").map;
  commands.changeSettings({ map: FINAL.name });
  expect(own()).toEqual(COPY);
  commands.changeMap(id, { name: "final", text: "S*S" });
  expect(own()).toEqual({ name: "final", text: "S*S" });
  expect(() => commands.removeMap(id)).toThrow("is the event's map, so choose another");

  // A file of the same name is another map.
  commands.changeSettings({ map: { name: "final", text: "S**S" } });
  commands.changeMap(id, { text: "S.*S" });
  commands.removeMap(id);
  expect([own(), queries.maps({ role: "organiser" })]).toEqual([{ name: "final", text: "S**S" }, []]);
});

test("a map that the game refuses, a name that is taken, and too much of anything change nothing", async () => {
  const server = await startServer();
  const { id } = await server.post("maps", FINAL);
  const other = await server.post("maps", { ...FINAL, name: "other" });
  const before = [await server.get("maps"), await server.get(`maps/${id}`)];
  for (const [changes, status, error] of [
    [{ text: "S#*" }, 400, "line 1, column 3: no mouse can reach this rice"],
    [{ text: "*".repeat(MAP_LIMIT + 1) }, 400, "must be at most 2097152 characters"],
    [{ name: " OTHER " }, 409, 'already has a map named "other"'],
    [{ name: "Small" }, 409, 'maze comes with a map named "Small"'],
    [{ name: " " }, 400, "cannot be empty"],
    [{ name: "a\nb" }, 400, "control character"],
    [{ name: "a".repeat(41) }, 400, "longer than 40"],
  ]) {
    const refused = { status, body: { error: expect.stringContaining(error) } };
    expect(await server.request("POST", "maps", { ...FINAL, name: "new", ...changes })).toEqual(refused);
    expect(await server.request("PATCH", `maps/${id}`, changes)).toEqual(refused);
  }
  await expect(server.post("maps", { ...FINAL, game: "royale" })).rejects.toThrow("royale takes no map");
  expect([await server.get("maps"), await server.get(`maps/${id}`)]).toEqual(before);

  await server.patch(`maps/${other.id}`, { text: `S*S${"\n".repeat(70_000)}` });
  const plan = { game: "maze", format: "swiss", entrants: HOUSE, maps: Array(128).fill("other") };
  await expect(server.post("tournaments/plan", plan)).rejects.toThrow("The chosen maps are over 8 MB together");
});

test("an event keeps only so many maps", () => {
  const { commands, store } = startEvent();
  const add = (name) => commands.addMap({ ...FINAL, name, public: false });
  const ids = store.db.transaction(() => Array.from({ length: EVENT_MAP_LIMIT }, (_, at) => add(`${at}`)));
  expect(() => add("more")).toThrow("An event keeps 256 maps");
  commands.removeMap(ids[0]);
  expect(add("more")).toBeTypeOf("string");
});

test("of several maps, a tournament and a grading name the one that does not fit the seats", async () => {
  const server = await startServer();
  const maps = { game: "zombies", maps: ["open", "armageddon"] };
  const tournament = { ...maps, format: "round-robin", entrants: ["random", "direwolf"] };
  const refusalOf = async (path, body) => (await server.request("POST", path, body)).body.error;
  const refusal = "armageddon: An Armageddon map takes one bot, not 2.";
  expect(await refusalOf("tournaments/plan", tournament)).toBe(refusal);
  expect(await refusalOf("gradings", { ...maps, against: ["random"], matches: 4 })).toBe(refusal);
  expect(await refusalOf("tournaments/plan", { ...tournament, options: { colour: 1 } })).not.toMatch(/^open/);
});
