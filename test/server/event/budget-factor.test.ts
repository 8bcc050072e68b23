import { expect, test } from "vitest";
import { newMatchSchema } from "../../../shared/event/requests.ts";
import { startEvent } from "../../support/event.ts";
import { codeFrom } from "../../support/sandbox.ts";

test("the event's factor goes to every game and trial, and a match or a tournament keeps its own", async () => {
  const event = startEvent();
  const { commands, store } = event;
  const specOf = (id) => store.matches.specOf(store.matches.get(id));
  const order = (terms) => commands.orderMatch(newMatchSchema.parse({ game: "maze", players: ["greedy"], ...terms }));
  await event.connect("ada");
  const tournament = { format: "round-robin", entrants: ["greedy", "random"], waitForGo: true };
  const madeBefore = event.startTournament(tournament);
  commands.changeSettings({ budgetFactor: 2.5 });
  const madeAfter = event.startTournament(tournament);

  const trial = await commands.startTrial(
    store.entrants.named("ada"),
    "royale",
    codeFrom("export default { act() {} };"),
  );
  const [usual, half, own] = [order({}), order({ budgetFactor: 0.5 }), order({ budgetFactor: 1 })];
  expect([trial, usual, half].map((id) => specOf(id).budgetFactor)).toEqual([2.5, 2.5, 0.5]);
  expect(specOf(own)).not.toHaveProperty("budgetFactor");

  commands.changeSettings({ game: "royale", budgetFactor: 10 });
  for (const id of [madeBefore, madeAfter]) commands.startNextStage(id);
  commands.replayMatch(half, "A test.");
  const firstOf = (filter) => specOf(event.matches(filter)[0].id).budgetFactor;
  const filters = [{ tournament: madeBefore }, { tournament: madeAfter }, { purpose: "organiser" }];
  expect(filters.map(firstOf)).toEqual([undefined, 2.5, 0.5]);
  expect(() => commands.changeSettings({ budgetFactor: 11 })).toThrow("must be at most 10");
});
