import { expect, test } from "vitest";
import { houseBots } from "../../../client/bots/index.ts";
import { circler } from "../../support/bots.ts";
import { jsonBot, QUIET, startServer, until } from "../../support/server.ts";

const namesUpTo = (count) => Array.from({ length: count }, (_, at) => `bot ${at + 1}`);
const QUICK = { game: "maze", tickMs: 0, rounds: 12, map: "small", deadlineMs: 60_000 };
const champion = ({ standings }) => standings[0].name;

async function field(server, count) {
  const names = namesUpTo(count);
  return { names, bots: await Promise.all(names.map((name) => jsonBot(server, name, circler))) };
}

const play = async (server, request) =>
  server.tournamentFinished((await server.post("tournaments", { ...QUICK, ...request })).id);

test("31 remote bots play groups to a champion", async () => {
  const server = await startServer();
  const { names, bots } = await field(server, 31);
  const { stages, standings } = await play(server, { format: "groups", entrants: names, rounds: 30, map: undefined });
  expect(stages.map(({ contests }) => contests.map(({ slots }) => slots.length))).toEqual([[8, 8, 8, 7], [4]]);
  expect(standings.map(({ name }) => name).sort()).toEqual(names.toSorted());
  expect(standings.filter(({ rank }) => rank === 1)).toMatchObject([{ name: stages[1].contests[0].winner }]);
  expect(bots.flatMap(({ received }) => received.filter(({ type }) => type === "fault"))).toEqual([]);
});

test("12 SDK bots play zombies in double elimination", async () => {
  const server = await startServer();
  const { direwolf, random } = (await houseBots.zombies()).default;
  const names = namesUpTo(12);
  await Promise.all(names.map((name, at) => server.connectSdk(at % 2 ? random : direwolf, name, { game: "zombies" })));
  const request = {
    game: "zombies",
    format: "double-elimination",
    entrants: names,
    map: "skirmish",
    rounds: 8,
    bestOf: 1,
  };
  const { id, standings } = await play(server, request);
  const matches = await server.get(`matches?tournament=${id}`);
  const lossesOf = (name) =>
    matches.filter(({ players, result }) => players.includes(name) && players[result.winner] !== name).length;
  expect(standings.slice(1).map(({ name }) => lossesOf(name))).toEqual(Array(11).fill(2));
  expect(lossesOf(standings[0].name)).toBeLessThan(2);
  expect(
    matches.flatMap(({ result }) => result.players).filter(({ faults }) => faults.late + faults.invalid > 0),
  ).toEqual([]);
});

test("a tournament that cannot work is refused with the cause, and nothing starts", async () => {
  const server = await startServer();
  const { names } = await field(server, 3);
  for (const [request, cause] of [
    [{ format: "swiss", entrants: [...names, "zed"] }, /"zed" is no entrant/],
    [{ format: "swiss", entrants: [names[0]] }, /2 to 1024 entrants, not 1/],
    [{ format: "swiss", entrants: [...names, "BOT 1"] }, /"bot 1" is named twice/],
    [{ format: "groups", game: "zombies", map: undefined, entrants: names }, /group of 3, but zombies takes at most 2/],
    [{ format: "knockout", entrants: names }, /format is "knockout", but must be one of/],
    [{ format: "swiss", entrants: names, map: "huge" }, /no map named "huge"/],
    [{ format: "swiss", entrants: names, top: 2 }, /needs a "seeding"/],
  ]) {
    const { status, body } = await server.request("POST", "tournaments", { ...QUICK, ...request });
    expect([status, body.error]).toEqual([400, expect.stringMatching(cause)]);
  }
  expect(await server.get("tournaments")).toEqual([]);
});

test("a final takes the top of a qualifier in its order, and the standings export as text", async () => {
  const server = await startServer();
  const { names } = await field(server, 4);
  await jsonBot(server, "=1+1", circler);
  const qualifier = await play(server, { format: "round-robin", bestOf: 1 });
  const final = await play(server, { format: "single-elimination", seeding: qualifier.id, top: 3 });
  expect(qualifier.standings).toHaveLength(names.length + 1);
  expect(final.standings.toSorted((a, b) => a.seeding - b.seeding).map(({ name }) => name)).toEqual(
    qualifier.standings.slice(0, 3).map(({ name }) => name),
  );
  expect(`${await server.get(`tournaments/${qualifier.id}/standings.csv`, null)}`).toContain(`"'=1+1"`);
  expect(await server.get(`tournaments/${final.id}/standings.json`, null)).toEqual(final.standings);
});

test("an overturned semi-final is logged, and the final is played again with the right bot", async () => {
  const server = await startServer();
  await field(server, 4);
  const before = await play(server, { format: "single-elimination", bestOf: 1, playOffs: 0 });
  const semi = before.stages[0].contests.find(({ winner }) => winner === champion(before));
  const { match, players } = semi.fixtures[0];
  const wronged = players.find((name) => name !== semi.winner);
  await server.post(`matches/${match}/overturn`, { winner: wronged, reason: "It read the other's screen." });

  const after = await server.tournamentFinished(before.id);
  expect(after.stages[1].contests[0].fixtures[0].players).toContain(wronged);
  expect(after.standings.find(({ name }) => name === champion(before)).rank).toBe(3);
  await until(
    async () => (await server.get(`matches/${before.stages[1].contests[0].fixtures[0].match}`)).status === "void",
  );
  expect((await server.get(`matches/${match}`, null)).result).toMatchObject({
    winner: players.indexOf(wronged),
    reason: "overturned",
  });
  expect(await server.get("rulings")).toMatchObject([
    { kind: "overturn", subject: match, reason: "It read the other's screen." },
  ]);
});

test("a replayed match gets a new seed, and counts in the old one's place", async () => {
  const server = await startServer();
  await field(server, 2);
  const { id, stages } = await play(server, { format: "round-robin", bestOf: 1 });
  const first = await server.get(`matches/${stages[0].contests[0].fixtures[0].match}`);
  await server.post(`matches/${first.id}/replay`, { reason: "The switch was unplugged." });
  await server.tournamentFinished(id);
  const [again, voided] = await server.get(`matches?tournament=${id}`);
  expect([again.status, again.players, voided.status]).toEqual(["finished", first.players, "void"]);
  expect(again.result.seed).not.toBe(first.result.seed);
});

test("a stage waits for the go, lists who is not ready, and a no-show forfeits", async () => {
  const server = await startServer({ settings: { ...QUIET, noShow: "wait" } });
  await field(server, 3);
  await server.post("roster", { csv: "\uFEFFName;Class\r\nBot 1;7a\r\nLatecomer;7b\r\n" });
  const entrants = [...namesUpTo(3), "latecomer"];
  const { id } = await server.post("tournaments", {
    ...QUICK,
    format: "single-elimination",
    bestOf: 1,
    playOffs: 0,
    entrants,
    waitForGo: true,
  });
  expect(await server.get(`tournaments/${id}`, null)).toMatchObject({ heldStage: 0, notReady: ["Latecomer"] });
  expect(await server.get(`matches?tournament=${id}`)).toEqual([]);

  await server.post(`tournaments/${id}/go`);
  await until(async () => (await server.get(`matches?tournament=${id}&status=finished`)).length === 1);
  expect(await server.get(`matches?tournament=${id}`)).toHaveLength(1);
  await server.post("event/go-on");
  const [walkover] = await server.get(`matches?tournament=${id}`);
  expect(walkover.result).toMatchObject({
    reason: "forfeit",
    rounds: 0,
    winner: 1 - walkover.players.indexOf("Latecomer"),
  });
  expect((await server.post(`tournaments/${id}/go`)).heldStage).toBeNull();
  expect((await server.tournamentFinished(id)).standings.find(({ name }) => name === "Latecomer").rank).toBe(4);
});

test("a group plays on without a no-show, who comes last", async () => {
  const server = await startServer({ settings: { ...QUIET, noShowMs: 0 } });
  const { names } = await field(server, 3);
  await server.post("roster", { csv: "ghost" });
  const { standings } = await play(server, { format: "groups", entrants: ["ghost", ...names] });
  expect(standings.at(-1)).toMatchObject({ name: "ghost", rank: 4 });
});

test("one by one, no match starts before the last has ended", async () => {
  const server = await startServer();
  const starts = [];
  for (const name of namesUpTo(4)) {
    await jsonBot(server, name, (view, turn) => starts.push(turn.round) && circler(view, turn));
  }
  await play(server, { format: "round-robin", bestOf: 1, rounds: 3, oneByOne: true });
  expect(starts).toEqual(Array(6).fill([0, 0, 1, 1, 2, 2]).flat());

  await server.patch("event", { noShow: "wait" });
  await server.post("roster", { csv: "late" });
  const entrants = ["late", "greedy", "random"];
  const order = { ...QUICK, format: "survival", survivalMaps: 1, entrants, seeding: "listed", oneByOne: true };
  const { id } = await server.post("tournaments", order);
  await until(async () => (await server.get(`matches?tournament=${id}&status=finished`)).length === 2);
  await server.post("event/go-on");
  expect((await server.tournamentFinished(id)).standings[2]).toMatchObject({ name: "late", figures: { forfeits: 1 } });
});

test("a tournament plays the versions that were submitted when it started", async () => {
  const server = await startServer();
  await jsonBot(server, "bo", circler);
  const { token } = await server.post("entrants", { name: "ada" }, null);
  const submit = (version) =>
    server.request(
      "POST",
      "me/maze/versions",
      { source: `export default { act() { console.log("v${version}"); return "UP"; } };` },
      token,
    );
  await submit(1);
  const { id } = await server.post("tournaments", {
    ...QUICK,
    format: "round-robin",
    bestOf: 1,
    rounds: 1,
    waitForGo: true,
  });
  expect((await submit(2)).body.version).toBe(2);
  expect((await submit('"3')).body.error).toMatch(/^Line 1/);
  await server.post(`tournaments/${id}/go`);
  const frozen = (await server.tournamentFinished(id)).stages[0].contests[0].fixtures[0].match;
  const latest = (await server.finished(await server.order({ players: ["ada"], rounds: 1 }))).id;
  const logOf = async (match) => (await server.get(`matches/${match}/notes`, token))[0].log;
  expect([await logOf(frozen), await logOf(latest)]).toEqual(["v1\n", "v2\n"]);
});
