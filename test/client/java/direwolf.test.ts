import { expect } from "vitest";
import { playDirewolf } from "../../support/java-direwolf.ts";
import { testWith } from "../../support/needs.ts";

testWith("javac").for([
  ["skirmish", 0],
  ["citadel", 1],
])("Direwolf on Battlecode's API beats random on %s from seat %i, and no robot throws", async ([name, seat]) => {
  const notes = [];
  const terms = { deadlineMs: 30_000, note: (note) => notes.push(note) };
  const result = await playDirewolf({ map: { name }, seed: "1" }, seat, terms);
  expect(result).toMatchObject({ winner: seat, reason: "destroyed" });
  expect([result.players[seat].faults, notes]).toMatchObject([{ late: 0, invalid: 0 }, []]);
});
