import { expect, test } from "vitest";
import bots from "../../../../client/bots/zombies/index.ts";
import game from "../../../../shared/games/zombies/index.ts";
import { hashOf } from "../../../../shared/hash.ts";
import { play } from "../../../support/play.ts";

// After an upgrade, a match in play rebuilds its house bots by feeding them their turns again. So these hashes of every
// action and digest, which are from the first release, must never change.
test.each([
  ["direwolf direwolf", "1", 3000, "bbe3ea0f9b5ee5f3"],
  ["direwolf direwolf", "7", 3000, "5d32b70edeeb14fd"],
  ["direwolf-weakest direwolf-repair", "4", 800, "790373b0cde11094"],
  ["direwolf", "2", 600, "90261303993d4a9c"],
  ["warden random", "3", 400, "f523b99ace9d051c"],
])("%s play seed %s as in the first release", async (names, seed, rounds, hash) => {
  const players = names.split(" ").map((name) => bots[name]);
  const { journal } = await play(game, players, { seed, options: { rounds } });
  expect(hashOf(JSON.stringify(journal.map(({ actions, digest }) => [actions, digest]))).slice(0, 16)).toBe(hash);
});
