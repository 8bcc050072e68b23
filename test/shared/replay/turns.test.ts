import { expect, test } from "vitest";
import { loadPack } from "../../../server/games/catalog.ts";
import { createRandom } from "../../../shared/random.ts";
import { TurnReader } from "../../../shared/replay/turns.ts";
import { atOnce } from "../../../shared/steps.ts";
import { anyAction } from "../../support/any-actions.ts";
import { play } from "../../support/play.ts";

/** A match of bots that order anything, with the views that they were given. */
async function wildMatch(name, settings) {
  const { game } = await loadPack(name);
  const random = createRandom("1", "orders");
  const views = [];
  const bot = {
    act(view, { round, seat }) {
      views[round] ??= [];
      views[round][seat] = structuredClone(view);
      return anyAction[name](random, view);
    },
  };
  const { spec, journal } = await play(game, Array(game.seats.usual).fill(bot), settings);
  const source = { game, spec, entries: (from, to) => journal.slice(from, to), run: async (steps) => atOnce(steps) };
  return { source, journal, views };
}

test.each([
  ["maze", { options: { rounds: 90 } }],
  ["royale", { options: { radius: 3 } }],
  ["zombies", { options: { rounds: 150, penalty: "forgive" }, map: { name: "skirmish" } }],
])("%s: a round is read with the views that were sent, and a deed for each order", async (name, settings) => {
  const { source, journal, views } = await wildMatch(name, settings);
  const reader = new TurnReader(source);
  const last = journal.length - 1;
  // The reader compares digests, so this also shows that telling deeds changes nothing.
  const all = await reader.read(0, last + 1);
  for (const { round, seats, deeds } of all) {
    for (const [seat, turn] of seats.entries()) {
      expect(turn?.view).toEqual(views[round][seat]);
      if (!turn) continue;
      const own = turn.view.robots?.filter(({ coreReady }) => coreReady !== null);
      const orders = own ? own.flatMap(({ id }) => turn.action[id]).length : 1;
      expect(deeds.filter((deed) => deed.seat === seat && deed.order)).toHaveLength(orders);
    }
  }
  for (const round of [last, 2, 3, last - 1]) expect(await reader.read(round, round + 1)).toEqual([all[round]]);
});

test("a reader follows a journal that grows, keeps to its seats, and notices other rules", async () => {
  const { source, journal } = await wildMatch("zombies", { options: { rounds: 12 }, map: { name: "skirmish" } });
  const later = journal.splice(5);
  const reader = new TurnReader({ ...source, seats: [1] });
  await expect(reader.read(4, 6)).rejects.toThrow("Round 5 is not there");
  journal.push(...later);
  const rounds = await reader.read(0, 6);
  expect(rounds.map(({ seats }) => seats.map(Boolean))).toEqual(Array(6).fill([false, true]));
  expect(new Set(rounds.flatMap(({ deeds }) => deeds.map(({ seat }) => seat)))).toEqual(new Set([1]));
  journal[6].digest = "00000000";
  await expect(reader.read(6, 7)).rejects.toThrow("Round 6 comes out differently with stepWithDeeds()");
  const game = { ...source.game, stepWithDeeds: undefined };
  await expect(new TurnReader({ ...source, game }).read(6, 7)).rejects.toThrow("the rules of zombies were changed");
});

test("deeds that go wrong only in play are refused with the cause, and earlier rounds can still be read", async () => {
  const { source } = await wildMatch("maze", { options: { rounds: 5 } });
  const deed = { piece: 0, seat: 0, outcome: "done", words: [] };
  const stepWithDeeds = (state, actions) => ({
    deeds: [state.round < 3 ? deed : { ...deed, words: "ate" }],
    ...source.game.step(state, actions),
  });
  const reader = new TurnReader({ ...source, game: { ...source.game, stepWithDeeds } });
  await expect(reader.read(3, 4)).rejects.toThrow('stepWithDeeds().deeds[0].words is "ate", but must be a list');
  expect((await reader.read(2, 3))[0].deeds).toEqual([deed]);
});
