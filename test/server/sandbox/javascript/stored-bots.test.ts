import { expect, test } from "vitest";
import { playSeat } from "../../../support/sandbox.ts";
import { historyOf, STORED_BOTS, WALKER } from "./stored-bots.ts";
import { fixture, open, SHORT } from "./support.ts";

const HISTORIES = JSON.parse(fixture("histories.json"));

test.each(Object.keys(HISTORIES))("a stored bot plays as in the first release, to the step: %s", async (name) => {
  expect(await historyOf(open(STORED_BOTS[name], SHORT))).toEqual(HISTORIES[name]);
});

test("the helpers for zombies take the steps that they did", async () => {
  const request = { map: { name: "skirmish" }, options: { rounds: 20 } };
  expect((await playSeat("zombies", { source: WALKER }, ["random"], request)).result.digest).toBe("7cf6a7a6");
});

test("other files, and another ending, cost no steps", async () => {
  const files = { "bot.js": `import { maze } from "ringside"; ${STORED_BOTS.debug}`, "notes.txt": "" };
  expect(await historyOf(open(files, SHORT))).toEqual(HISTORIES.debug);
});
