import fc from "fast-check";
import { expect, test } from "vitest";
import { MemoryPool } from "../../../server/sandbox/memory-pool.ts";

test("a bot waits while another match might need the room, and goes on when that ends", async () => {
  const pool = new MemoryPool(100);
  const [first, second] = [pool.join({}, 80), pool.join({}, 80)];
  const events = [];
  await first.hold(50);
  await second.hold(20);
  const waiting = second.hold(30).then(() => events.push("second grew"));
  await first.hold(80).then(() => events.push("first grew"));
  first.leave();
  await waiting;
  expect(events).toEqual(["first grew", "second grew"]);
  expect(pool.heldBytes).toBe(30);
});

test("a match that could outgrow the pool has it alone", async () => {
  const pool = new MemoryPool(100);
  const [small, large] = [pool.join({}, 10), pool.join({}, 150)];
  await small.hold(10);
  const waiting = large.hold(150);
  expect(pool.heldBytes).toBe(10);
  small.leave();
  await waiting;
  expect(pool.heldBytes).toBe(150);
});

test.each([4, 7])("however bots grow in matches of up to %i, every match ends and the bound holds", async (seats) => {
  const bot = fc.array(fc.integer({ min: 0, max: 25 }), { minLength: 3, maxLength: 3 });
  const matches = fc.array(fc.array(bot, { minLength: 1, maxLength: seats }), { maxLength: 12 });
  const property = fc.asyncProperty(matches, async (all) => {
    const pool = new MemoryPool(100);
    let peak = 0;
    async function play(bots) {
      const shares = bots.map(() => pool.join(bots, 25));
      for (const round of [0, 1, 2]) {
        await Promise.all(shares.map((share, seat) => share.hold(bots[seat][round])));
        peak = Math.max(peak, pool.heldBytes);
      }
      for (const share of shares) share.leave();
    }
    await Promise.all(all.map(play));
    expect(peak).toBeLessThanOrEqual(Math.max(100, 25 * seats));
    expect(pool.heldBytes).toBe(0);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
