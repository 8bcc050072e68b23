import { expect, test, vi } from "vitest";
import { PUBLIC, SCREEN, startEvent } from "../../support/event.ts";

const NAMES = ["ada", "bo", "cy", "di"];

/** Ada meets Di and Bo meets Cy, and both semi-finals are in play. */
async function bracket(request) {
  const event = startEvent();
  await event.connect(...NAMES);
  const id = event.startTournament({ format: "single-elimination", entrants: NAMES, seeding: "listed", ...request });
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
  event.hosted.find((match) => match.id === adasSemi).recorder.fail("step() threw: boom");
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
