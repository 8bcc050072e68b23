import { expect, test } from "vitest";
import { circler } from "../../support/bots.ts";
import { PUBLIC, startEvent } from "../../support/event.ts";
import { jsonBot, startServer, until } from "../../support/server.ts";

const NAMES = ["ada", "bo", "cy", "di", "eve"];

async function tournament(count, request, settings) {
  const event = startEvent({ settings });
  const entrants = NAMES.slice(0, count);
  await event.connect(...entrants);
  const id = event.startTournament({ entrants, seeding: "listed", ...request });
  return { event, id, view: () => event.queries.tournament(id) };
}

const tableOf = ({ standings }) =>
  standings.map(({ rank, name, absence }) => [rank, name, absence ?? []].flat().join(" "));

test.for(["forfeit", "play", "wait"])(
  "a leader who is removed in a final forfeits at once, under the rule %s",
  async (noShow) => {
    const { event, view } = await tournament(2, { format: "single-elimination", bestOf: 3 }, { noShow });
    await event.playStage("ada");
    const [second] = event.playing();
    event.commands.removeEntrant("ada");
    expect(second.told).toMatchObject({ reason: "forfeit", seed: null, winner: second.players.indexOf("bo") });
    // A result that crossed the removal counts for nothing.
    await second.end("ada");
    await event.time.pass();
    expect(event.match(second.id, PUBLIC).result.players.filter(({ forfeited }) => forfeited)).toMatchObject([
      { name: "ada" },
    ]);
    expect([view().champion, tableOf(view())]).toEqual(["bo", ["1 bo", "2 ada removed"]]);
    expect(view().stages[0].contests[0]).toMatchObject({ slots: [{ points: 1 }, { points: 2 }], tieBreak: null });
  },
);

test("nobody waits for one who was removed", async () => {
  const { event, view } = await tournament(3, { format: "round-robin", waitForGo: true }, { paused: true });
  const queued = event.order("ada", "bo", "cy");
  event.commands.removeEntrant("ada");
  event.bots.bo.leave();
  event.commands.changeSettings({ paused: false });
  expect([view().notReady, event.match(queued).pause]).toEqual([["bo"], "Waiting for bo to connect."]);
});

test("a group plays on without its leader, whose place goes to one who stayed", async () => {
  const { event, view } = await tournament(4, {
    format: "groups",
    advanceRatio: 2,
    bestOf: 1,
    entrants: NAMES.slice(0, 3),
  });
  const [group] = event.playing();
  event.commands.removeEntrant("ada");
  expect([group.isCalledOff, [...group.expelled]]).toEqual([false, ["ada"]]);
  await event.playOut("ada", "bo");
  expect(tableOf(view())).toEqual(["1 bo", "2 cy", "3 ada removed"]);
});

test("after a removal, the four who are left in a Swiss play each other", async () => {
  const { event: first, id } = await tournament(5, { format: "swiss", waitForGo: true });
  first.commands.startNextStage(id);
  await first.playOut(...NAMES);
  first.commands.removeEntrant("ada");
  const event = first.restart();
  await event.connect(...NAMES.slice(1));
  event.commands.changeTournament(id, { waitForGo: false });
  await event.playOut(...NAMES);
  const view = event.queries.tournament(id);
  const pairs = view.stages.map(({ contests }) =>
    contests.map(({ slots }) =>
      slots
        .map(({ entrant }) => entrant)
        .sort()
        .join("-"),
    ),
  );
  expect(pairs).toEqual([
    ["ada-cy", "bo-di", "eve"],
    ["bo-eve", "cy-di"],
    ["bo-cy", "di-eve"],
  ]);
  expect(tableOf(view).at(-1)).toBe("5 ada removed");
});

test("a Swiss round that has begun keeps its pairs", async () => {
  const { event, view } = await tournament(5, { format: "swiss" });
  await event.playStage(...NAMES);
  const others = event.playing().filter(({ players }) => !players.includes("ada"));
  event.commands.removeEntrant("ada");
  expect(event.playing()).toEqual(others);
  expect(view().stages[2].contests.map(({ kind }) => kind)).toEqual(["series", "series"]);
});

test("a Swiss round that a ruling pairs anew leaves out one who is removed before the go, until that is undone", async () => {
  const { event, id, view } = await tournament(5, { format: "swiss", waitForGo: true });
  const { commands } = event;
  async function playOn() {
    while (view().status === "running") {
      commands.startNextStage(id);
      await event.playOut(...NAMES);
    }
  }
  await playOn();
  const played = view().stages;
  const first = event.matches({ entrant: "ada" }).at(-1).id;
  commands.overturnMatch(first, { winner: "cy", reason: "It cheated." });
  commands.removeEntrant("ada");
  await playOn();
  const later = view()
    .stages.slice(1)
    .flatMap(({ contests }) => contests);
  expect(later.map(({ kind }) => kind)).toEqual(Array(4).fill("series"));
  expect(later.flatMap(({ slots }) => slots.map(({ entrant }) => entrant))).not.toContain("ada");

  commands.undoRuling(first, "It did not.");
  expect(view().stages).toEqual(played);
});

test.for(["round-robin", "swiss"])(
  "in %s, a removal after the end counts only while a ruling has it played on",
  async (format) => {
    const { event, view } = await tournament(4, { format });
    await event.playOut(...NAMES);
    const before = view();
    event.commands.removeEntrant("ada");
    expect(view()).toEqual(before);

    const { id } = event.matches().findLast(({ players }) => !players.includes("ada"));
    event.commands.replayMatch(id, "A test.");
    await event.playOut(...NAMES);
    expect([view().champion, tableOf(view()).at(-1)]).toEqual(["bo", "4 ada removed"]);
    event.commands.undoRuling(id, "A test.");
    expect(view()).toEqual(before);
  },
);

test("no overturn takes back a forfeit by removal", async () => {
  const event = startEvent();
  await event.connect(...NAMES);
  const [duel, group] = [event.order("ada", "bo"), event.order("cy", "di", "eve")];
  for (const name of ["ada", "cy"]) event.commands.removeEntrant(name);
  await event.playOut();
  const overturn = (id, winner) => () => event.commands.overturnMatch(id, { winner, reason: "A test." });
  expect(overturn(duel, "ada")).toThrow("forfeited by a removal");
  expect(overturn(group, "cy")).toThrow("cy forfeited by being removed");
  overturn(group, "eve")();
  expect(event.match(group).result.players.map(({ rank }) => rank)).toEqual([3, 2, 1]);
});

test("seeds 1 and 4 never come, and rank below the two who did", async () => {
  const { event, id, view } = await tournament(4, { format: "single-elimination", waitForGo: true }, { noShowMs: 0 });
  for (const name of ["ada", "di"]) event.bots[name].leave();
  event.commands.changeTournament(id, { waitForGo: false });
  await event.playOut("bo");
  await event.time.pass(1000);
  expect([view().champion, tableOf(view())]).toEqual(["bo", ["1 bo", "2 cy", "3 ada no-show", "3 di no-show"]]);
});

test("on real seats, a removal ends a duel with word to the winner, and holds up no group", async () => {
  const server = await startServer();
  const waits = (view, turn) => (turn.round < 3 ? circler(view, turn) : undefined);
  const [ada] = await Promise.all([
    jsonBot(server, "ada", circler),
    jsonBot(server, "bo", waits),
    jsonBot(server, "cy", waits),
  ]);
  const clock = { rounds: 8, deadlineMs: 600_000, graceMs: 600_000 };
  const duel = await server.order({ ...clock, players: ["ada", "bo"] });
  const group = await server.order({ ...clock, players: ["cy", "greedy", "random"] });
  await until(async () => (await server.get("matches")).every(({ round }) => round === 3));
  for (const name of ["bo", "cy"]) await server.request("DELETE", `entrants/${name}`);

  expect((await ada.next("end")).result).toMatchObject({ reason: "forfeit", winner: 0 });
  expect((await server.get(`matches/${duel}/header`, null)).progress).toMatchObject({ status: "finished", frames: 4 });
  expect((await server.request("GET", `matches/${duel}/replay`)).body.error).toMatch(/not played to its end/);
  expect((await server.finished(group)).result).toMatchObject({
    rounds: 8,
    players: [{ rank: 3, forfeited: true }, {}, {}],
  });
});
