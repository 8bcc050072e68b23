import { expect, test } from "vitest";
import { createRandom } from "../../../shared/random.ts";
import { firstRating, PATIENCE_MS, pairLadder, rateMatch, skillOf } from "../../../shared/rating/ladder.ts";
import { byScores } from "../../support/tournament.ts";

const fresh = (seats) => Array.from({ length: seats }, firstRating);
const bot = (id, mu, waitedMs = 0, recent = []) => ({ id, rating: { mu, sigma: 1 }, waitedMs, recent });
const duels = { seats: { min: 2, usual: 2 }, matches: 1, othersPlaying: false };

test("ratings follow the ranks, and a tie moves equals alike", () => {
  const [third, first, alsoFirst, last] = rateMatch(fresh(4), [3, 1, 1, 4]);
  expect(first).toEqual(alsoFirst);
  expect(first.mu).toBeGreaterThan(third.mu);
  expect(third.mu).toBeGreaterThan(last.mu);
  expect(first.sigma).toBeLessThan(firstRating().sigma);
});

test("a match played alone rates nobody", () => {
  expect(rateMatch(fresh(1), [1])).toEqual(fresh(1));
});

test("the longest waiter plays first, against the nearest rating that it has not just met", () => {
  const others = [bot("far", 40), bot("near", 26), bot("next", 28)];
  expect(pairLadder([...others, bot("a", 25, 9)], duels)).toEqual([["a", "near"]]);
  expect(pairLadder([...others, bot("a", 25, 9, ["near"])], duels)).toEqual([["a", "next"]]);
});

test("a rematch waits a little for others to finish, but not for ever, and not if there are none", () => {
  const pair = (waitedMs) => [bot("a", 25, waitedMs, ["b"]), bot("b", 25, 0, ["a"])];
  expect(pairLadder(pair(0), { ...duels, othersPlaying: true })).toEqual([]);
  expect(pairLadder(pair(PATIENCE_MS), { ...duels, othersPlaying: true })).toEqual([["a", "b"]]);
  expect(pairLadder(pair(0), duels)).toEqual([["a", "b"]]);
});

test("a bot alone is not paired, even in a game that can be played alone", () => {
  expect(pairLadder([bot("a", 25, 1e6)], { ...duels, seats: { min: 1, usual: 1 } })).toEqual([]);
});

test.each([
  [21, 2, 3],
  [21, 2, 99],
  [22, 4, 2],
  [9, 8, 99],
])(
  "of %i bots in matches of %i, %i at a time, none starves, all mix, and the ratings find their order",
  (count, usual, rooms) => {
    const random = createRandom("ladder", "test");
    const bots = fresh(count).map((rating, id) => ({ id: `${id}`, rating, waitedMs: 0, recent: [], met: new Set() }));
    // The last is far stronger than all the rest, so nobody is a good opponent for it.
    const strength = ({ id }) => (Number(id) === count - 1 ? 1000 : Number(id));
    const longestSeconds = 20;
    let running = [];
    let longestWaitMs = 0;
    for (let second = 0; second < 3000; second++) {
      for (const { table } of running.filter(({ end }) => end === second)) {
        const { ranks } = byScores(table.map((own) => strength(own) + 6 * random.next()));
        rateMatch(
          table.map(({ rating }) => rating),
          ranks,
        ).forEach((rating, seat) => {
          const own = table[seat];
          const opponents = table.filter((other) => other !== own).map(({ id }) => id);
          for (const id of opponents) own.met.add(id);
          Object.assign(own, { rating, waitedMs: 0, recent: [...own.recent, ...opponents].slice(-3 * usual) });
        });
      }
      running = running.filter(({ end }) => end > second);
      const waiting = bots.filter((own) => !running.some(({ table }) => table.includes(own)));
      const room = { seats: { min: 2, usual }, matches: rooms - running.length, othersPlaying: running.length > 0 };
      for (const ids of pairLadder(waiting, room)) {
        running.push({ table: ids.map((id) => bots[id]), end: second + longestSeconds - random.below(10) });
      }
      for (const own of waiting) own.waitedMs += 1000;
      longestWaitMs = Math.max(longestWaitMs, ...waiting.map(({ waitedMs }) => waitedMs));
    }
    // Every match that starts takes whoever has waited longest.
    expect(longestWaitMs).toBeLessThanOrEqual(Math.ceil(count / rooms) * longestSeconds * 1000 + PATIENCE_MS);
    expect(Math.min(...bots.map(({ met }) => met.size))).toBeGreaterThanOrEqual(6);
    const table = bots.toSorted((a, b) => skillOf(a.rating) - skillOf(b.rating));
    expect(Math.max(...table.map(({ id }, place) => Math.abs(id - place)))).toBeLessThanOrEqual(3);
  },
);
