import { expect, test, vi } from "vitest";
import { PUBLIC, SCREEN, startEvent } from "../../support/event.ts";

const NAMES = ["ada", "bo", "cy", "di"];

/** Ada meets Di and Bo meets Cy, and both semi-finals are in play. */
async function bracket(request) {
  const event = startEvent();
  await event.connect(...NAMES);
  const id = event.startTournament({ format: "single-elimination", entrants: NAMES, seeding: "listed", ...request });
  if (request?.waitForGo) event.commands.startNextStage(id);
  const adasSemi = event.playing().find(({ players }) => players.includes("ada")).id;
  return { event, id, adasSemi };
}

test("overturning a semi-final calls off the final in play, and starts the right one", async () => {
  const { event, id, adasSemi } = await bracket();
  await event.playStage(...NAMES);
  const [final] = event.playing();
  event.commands.overturnMatch(adasSemi, { winner: "di", reason: "It read the other's screen." });
  expect(event.match(final.id)).toMatchObject({ status: "void", ruling: "A ruling changed who plays here." });
  expect([final.isCalledOff, event.playing().map(({ players }) => players.toSorted())]).toEqual([true, [["bo", "di"]]]);

  // A result that crossed the ruling counts for nothing.
  await final.end("ada");
  await event.playOut("di");
  expect(event.queries.tournament(id).standings[0].name).toBe("di");
  expect(event.match(final.id).status).toBe("void");
});

test("a voided semi-final is played again, and the final stands if the same bot wins it", async () => {
  const { event, id, adasSemi } = await bracket();
  await event.playOut(...NAMES);
  const [final] = event.matches();
  event.commands.voidMatch(adasSemi, "The switch was unplugged.");
  expect(event.queries.tournament(id).status).toBe("running");
  await event.playStage("ada");
  expect([event.queries.tournament(id).status, event.match(final.id).status]).toEqual(["finished", "finished"]);
  expect(() => event.commands.voidMatch(adasSemi, "Again.")).toThrow("That match is already void.");
  expect(event.queries.rulings()).toMatchObject([{ kind: "void", subject: adasSemi }]);
});

test("a ruling on a result that waits for the projector is kept when the result is shown", async () => {
  const { event, id } = await bracket();
  event.queries.screen(SCREEN);
  await event.playOut(...NAMES);
  const [final] = event.matches();
  event.commands.overturnMatch(final.id, { winner: "bo", reason: "A test." });
  await event.time.pass(19_999);
  expect(event.match(final.id, PUBLIC).status).toBe("running");
  await event.time.pass(1);
  expect(event.match(final.id, PUBLIC).result.reason).toBe("overturned");
  expect(event.queries.tournament(id).standings[0].name).toBe("bo");
});

test("cancelling a tournament voids its matches in play, and keeps those that were played", async () => {
  const { event, id } = await bracket();
  await event.playStage(...NAMES);
  event.commands.cancelTournament(id, "Fire alarm.");
  for (const { matches, queries } of [event, event.restart()]) {
    expect(matches().map(({ status }) => status)).toEqual(["void", "finished", "finished"]);
    expect([queries.tournament(id).status, queries.rulings()[0].kind]).toEqual(["cancelled", "cancel"]);
  }
});

test("a tournament whose game fails waits for the go, and does not fail for ever", async () => {
  const { event, id, adasSemi } = await bracket();
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  event.hosted.find((match) => match.id === adasSemi).recorder.fail("The game failed: step() threw: boom");
  expect(logged).toHaveBeenLastCalledWith(expect.stringContaining(`Tournament ${id} now waits for your go`));
  await event.time.pass(60_000);
  expect(event.match(adasSemi, PUBLIC)).toMatchObject({
    status: "void",
    ruling: "The game failed: step() threw: boom",
  });
  expect([event.playing().length, event.queries.tournament(id).heldStage]).toEqual([1, 0]);
  event.commands.startNextStage(id);
  expect(event.playing()).toHaveLength(2);
});

/** A bracket under "Wait for my go" that ada has won, against bo. */
async function finishedBracket() {
  const { event, id } = await bracket({ name: "Cup", waitForGo: true });
  await event.playStage(...NAMES);
  event.commands.startNextStage(id);
  await event.playStage(...NAMES);
  const [final] = event.matches();
  const semi = event.matches({ entrant: "di" })[0].id;
  return { event, id, semi, final: final.id, played: event.queries.tournament(id) };
}

test("a preview says what a ruling would undo, and changes nothing", async () => {
  const { event, id, semi, final, played } = await finishedBracket();
  expect(await event.queries.rulingPreview(semi, { kind: "overturn", winner: "di" })).toMatchObject({
    match: { result: { reason: "overturned" } },
    undone: { count: 1, first: [{ id: final, status: "finished" }] },
    restored: { count: 0 },
    tournament: { stages: ["Final"], waitsForGo: true, champion: { before: "ada", after: null } },
  });
  await event.time.pass(1000);
  expect([event.queries.tournament(id), event.queries.rulings(), event.playing()]).toEqual([played, [], []]);
});

test.for([
  ["undoing", (commands, semi) => commands.undoRuling(semi, "A mistake.")],
  ["reversing", (commands, semi) => commands.overturnMatch(semi, { winner: "ada", reason: "A mistake." })],
])(
  "the stage that an overturn changes waits for the go, and %s it brings back the real final",
  async ([, takeBack]) => {
    const { event: first, id, semi, final, played } = await finishedBracket();
    first.commands.overturnMatch(semi, { winner: "di", reason: "It read the other's screen." });
    const event = first.restart();
    await event.connect(...NAMES);
    expect([event.playing(), event.queries.tournament(id).heldStage]).toEqual([[], 1]);
    expect(event.match(final)).toMatchObject({ status: "void", rulings: [] });
    event.commands.startNextStage(id);
    await event.playStage("bo");
    const [second] = event.matches();
    expect(event.queries.tournament(id).champion).toBe("bo");

    takeBack(event.commands, semi);
    await event.time.pass(1000);
    expect(event.queries.tournament(id)).toEqual(played);
    expect([final, second.id].map((match) => event.match(match).status)).toEqual(["finished", "void"]);
    expect(event.match(semi, PUBLIC)).not.toHaveProperty("ruling");
    expect(event.queries.rulings().map(({ winner }) => winner)).toEqual(["ada", "di"]);
  },
);

test("a ruling holds no stage that it leaves as it was", async () => {
  const event = startEvent();
  await event.connect(...NAMES);
  const id = event.startTournament({ format: "round-robin", entrants: NAMES, waitForGo: true, bestOf: 3 });
  event.commands.startNextStage(id);
  await event.playOut(...NAMES);
  const [early] = event.matches();
  event.commands.startNextStage(id);
  event.commands.voidMatch(early.id, "A test.");
  await event.playOut(...NAMES);
  expect(event.queries.tournament(id).stages.map(({ finished }) => finished)).toEqual([false, true, false]);
  expect(event.queries.tournament(id).heldStage).toBe(0);
});

test("undoing a replay voids the match that took its place, and that can be undone in turn", async () => {
  const { event, id, final, played } = await finishedBracket();
  event.commands.replayMatch(final, "The switch was unplugged.");
  event.commands.startNextStage(id);
  await event.playStage("bo");
  const [again] = event.matches();
  event.commands.undoRuling(final, "It was not.");
  expect([event.queries.tournament(id), event.match(again.id).status]).toEqual([played, "void"]);
  event.commands.undoRuling(again.id, "It was.");
  expect([event.queries.tournament(id).champion, event.match(final).status]).toEqual(["bo", "void"]);
});

test("rulings are undone latest first, and a match that never ended has nothing to bring back", async () => {
  const event = startEvent();
  await event.connect(...NAMES);
  const id = event.order(...NAMES);
  await event.playStage(...NAMES);
  const winnerOf = () => event.match(id).result?.winner;
  for (const winner of [1, 2, 2]) event.commands.overturnMatch(id, { winner, reason: "A test." });
  event.commands.voidMatch(id, "A test.");
  for (const winner of [2, 1, 0]) {
    event.commands.undoRuling(id, "A test.");
    expect(winnerOf()).toBe(winner);
  }
  event.commands.overturnMatch(id, { winner: 1, reason: "A test." });
  event.commands.overturnMatch(id, { winner: 0, reason: "Back again." });
  for (const winner of [1, 0]) {
    event.commands.undoRuling(id, "A test.");
    expect(winnerOf()).toBe(winner);
  }
  const stopped = event.order("ada");
  event.commands.voidMatch(stopped, "A test.");
  for (const match of [id, stopped])
    expect(() => event.commands.undoRuling(match, "A test.")).toThrow("of a finished match");
});

test("an overturn leaves a no-show's forfeit standing, unless it lifts the no-show", async () => {
  const event = startEvent({ settings: { noShowMs: 0 } });
  await event.connect("ada", "bo", "cy");
  event.bots.cy.leave();
  const id = event.order("ada", "bo", "cy");
  await event.playStage("ada");
  const forfeited = () => event.match(id, PUBLIC).result.players.map(({ forfeited }) => forfeited ?? false);
  event.commands.overturnMatch(id, { winner: "bo", reason: "A test." });
  expect(forfeited()).toEqual([false, false, true]);
  event.commands.overturnMatch(id, { winner: "cy", reason: "A test." });
  expect(forfeited()).toEqual([false, false, false]);
});

test("matches and the log name the tournament, the stage and the match", async () => {
  const { event, id, adasSemi } = await bracket({ name: "Cup", bestOf: 3 });
  await event.playOut(...NAMES);
  const place = { tournament: "Cup", stage: "Semi-finals", match: 1, playOff: false };
  expect([event.match(adasSemi, PUBLIC).place, event.matches()[0].place]).toEqual([
    place,
    { ...place, stage: "Final", match: 2 },
  ]);
  event.commands.overturnMatch(adasSemi, { winner: "di", reason: "A test." });
  event.commands.renameEntrant("di", "Diana");
  expect(event.queries.rulings()[1]).toMatchObject({ match: { place }, winner: "Diana" });
  expect(event.queries.tournament(id).stages[0].contests[0].fixtures.map(({ overturned }) => overturned)).toEqual([
    true,
    false,
    false,
  ]);
});

test("a cancelled tournament's match is not replayed, and stays as it was", async () => {
  const { event, id, adasSemi } = await bracket();
  await event.playStage(...NAMES);
  event.commands.cancelTournament(id, "Fire alarm.");
  expect(() => event.commands.replayMatch(adasSemi, "A test.")).toThrow("Its tournament was cancelled");
  expect(event.match(adasSemi)).toMatchObject({ status: "finished", rulings: ["overturn", "void"] });
});

/** Three ladder matches between ada and bo, oldest first, and the ladder after them. */
async function ladderEvent() {
  const event = startEvent({ settings: { ladder: true } });
  await event.connect("ada", "bo");
  for (const winner of ["ada", "bo", "ada"]) {
    while (event.playing().length === 0) await event.time.pass(250);
    await event.playStage(winner);
  }
  event.commands.changeSettings({ ladder: false });
  return {
    event,
    ids: event
      .matches()
      .map(({ id }) => id)
      .reverse(),
    rated: event.queries.ladder("maze"),
  };
}

test.for([
  ["void", (commands, id) => commands.voidMatch(id, "A test.")],
  ["replay", (commands, id) => commands.replayMatch(id, "A test.")],
  ["overturn", (commands, id) => commands.overturnMatch(id, { winner: "bo", reason: "A test." })],
])("undoing a ladder match's %s leaves the ratings as they would be without it", async ([, rule]) => {
  const { event, ids, rated } = await ladderEvent();
  rule(event.commands, ids[0]);
  await event.playOut("bo");
  expect(event.queries.ladder("maze")).not.toEqual(rated);
  event.commands.undoRuling(ids[0], "A mistake.");
  expect(event.queries.ladder("maze")).toEqual(rated);
});

test("however often Replay is pressed, one copy of a ladder match counts", async () => {
  const { event, ids } = await ladderEvent();
  const replay = (id) => event.commands.replayMatch(id, "A test.");
  const copy = replay(ids[0]);
  expect(() => replay(ids[0])).toThrow("already has another in its place");
  await event.playOut();
  replay(copy);
  await event.playOut();
  for (const id of [ids[0], copy]) expect(() => replay(id)).toThrow("already has another in its place");
  expect(event.queries.ladder("maze").map(({ played }) => played)).toEqual([3, 3]);
});

test("a replay gives no rated win against one who is removed or away", async () => {
  const { event, ids } = await ladderEvent();
  event.bots.bo.leave();
  const unattended = event.commands.replayMatch(ids[0], "A test.");
  await event.time.pass(61_000);
  const queued = event.commands.replayMatch(ids[1], "A test.");
  event.commands.removeEntrant("bo");
  expect(() => event.commands.replayMatch(ids[2], "A test.")).toThrow("bo was removed");
  expect([unattended, queued, ids[2]].map((id) => event.match(id).status)).toEqual(["void", "void", "finished"]);
  expect(event.queries.ladder("maze")).toMatchObject([{ name: "ada", played: 1 }]);
});
