import { setImmediate as breathe } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { FanOut } from "../../../server/net/fan-out.ts";
import { fewATurn } from "../../../server/net/few-a-turn.ts";
import { queueWrites } from "../../../server/net/write-queue.ts";
import { join, SOON, startRoom } from "./rooms.ts";

test("a client gets all that it lacks in one write, and nothing from before it was added", SOON, async () => {
  const place = await startRoom();
  const guests = [await join(place), await join(place), await join(place)];
  const [early, late, first] = guests.map(({ client }) => client);
  const spies = guests.map(({ client }) => vi.spyOn(client.ref._socket, "write"));
  const writes = () => spies.map(({ mock }) => mock.calls.length);
  const fanOut = new FanOut();
  fanOut.add(early, "queued");
  fanOut.add(first, "atOnce");
  fanOut.send(Buffer.of(101));
  fanOut.add(late, "queued");
  fanOut.send(Buffer.of(102));
  fanOut.send(Buffer.of(103));
  expect(writes()).toEqual([0, 0, 3]);
  await fanOut.flushed();
  expect(writes()).toEqual([1, 1, 3]);

  early.ref.terminate();
  fanOut.send(Buffer.of(104));
  await fanOut.flushed();
  expect(writes()).toEqual([1, 2, 4]);
  expect(await guests[1].settle()).toEqual([[102], [103], [104]]);
  expect(await guests[2].settle()).toEqual([[101], [102], [103], [104]]);
});

/** The most calls of `note` in one turn of the event loop, until there have been so many. */
async function mostInATurn(count, start) {
  let [calls, most] = [0, 0];
  start(Array(count).fill(() => calls++));
  for (let before = 0; before < count; before = calls) {
    await breathe();
    most = Math.max(most, calls - before);
  }
  return most;
}

test("a crowd's writes are spread over turns of the event loop", async () => {
  expect(await mostInATurn(1000, queueWrites)).toBeLessThanOrEqual(140);
});

test("so are its requests", async () => {
  expect(await mostInATurn(1000, (nexts) => nexts.map((next) => fewATurn(next)({}, {})))).toBeLessThanOrEqual(16);
});
