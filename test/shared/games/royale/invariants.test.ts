import { ok } from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { distance, isOpen } from "../../../../shared/games/royale/hex.ts";
import royale from "../../../../shared/games/royale/index.ts";
import { rounds } from "../../../support/invariants.ts";
import { start } from "./drawing.ts";

const action = fc.oneof(
  fc.constantFrom("N", "NE", "SE", "S", "SW", "NW", "WAIT", null),
  fc.record({ shoot: fc.integer({ min: 0, max: 15 }) }),
);
const match = fc.record({
  seed: fc.string(),
  seats: fc.integer({ min: 2, max: 16 }),
  options: fc.record({ radius: fc.integer({ min: 3, max: 4 }), calm: fc.nat(5) }),
  script: fc.array(action, { minLength: 101, maxLength: 101 }),
});

const follow = (script) => (round, seat) => script[(round * 17 + seat * 31) % script.length];

test("any actions keep the rules' invariants, and the match ends", () => {
  const check = ({ seed, seats, options, script }) => {
    const state = start(seed, seats, options);
    const fellIn = Array(seats).fill(Infinity);
    for (const { before, after, events } of rounds(royale, state, follow(script))) {
      for (const now of after.fighters) {
        const was = before.fighters[now.seat];
        const sum = (kind) =>
          events.reduce((sum, { type, seat, amount }) => sum + (type === kind && seat === now.seat ? amount : 0), 0);
        const burn = before.zones[after.arena.zoneOf[now.y][now.x]].damage;
        ok(isOpen(after.arena.terrain, now.x, now.y), "it stands on floor");
        ok(distance(was, now) <= (was.out ? 0 : 1), "it moves a cell at most, and not once it is out");
        ok(now.health <= 150 && now.health > 0 === (now.out === null), "it is out when it has no health");
        ok(now.health === Math.max(0, was.health - sum("hit") - burn + sum("heal")), "its health adds up");
        ok(!was.out || now.out === was.out, "it stays out");
        if (now.out && !was.out) fellIn[now.seat] = state.round;
      }
    }
    const { reason, ranks } = royale.outcome(state);
    expect(reason).not.toBe("round-limit");
    ok(
      ranks.every((rank, a) => ranks.every((other, b) => fellIn[a] <= fellIn[b] || rank < other)),
      "a later fall ranks higher",
    );
  };
  fc.assert(fc.property(match, check), { seed: 1, numRuns: 40 });
});

test("numbering the seats the other way round changes nothing else", () => {
  const check = ({ seed, seats, options, script }) => {
    const flip = (seat) => (seat < seats ? seats - 1 - seat : seat);
    const one = start(seed, seats, options);
    const other = start(seed, seats, options);
    const flipped = (fighters) => fighters.map((fighter) => ({ ...fighter, seat: flip(fighter.seat) })).reverse();
    other.fighters = flipped(other.fighters);
    const mirror = (round, seat) => {
      const action = follow(script)(round, flip(seat));
      return action?.shoot === undefined ? action : { shoot: flip(action.shoot) };
    };
    Array.from(rounds(royale, one, follow(script)));
    Array.from(rounds(royale, other, mirror));
    expect(flipped(other.fighters)).toEqual(one.fighters);
    expect(royale.outcome(other).ranks.reverse()).toEqual(royale.outcome(one).ranks);
  };
  fc.assert(fc.property(match, check), { seed: 1, numRuns: 30 });
});

test("a match among idle bots ends, by the zones alone", () => {
  for (const seats of [2, 16]) {
    const state = start(seats, seats);
    const events = [...rounds(royale, state, () => null)].flatMap((round) => round.events);
    const falls = events.filter(({ type }) => type === "out");
    expect(falls.length).toBeGreaterThanOrEqual(seats - 1);
    expect(falls.filter(({ cause }) => cause === "shot")).toEqual([]);
  }
});
