import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { PUBLIC, startEvent } from "../../../support/event.ts";

test("a large replay is handed out in small pieces, which add up to its file", async () => {
  const event = startEvent();
  const id = event.order("random", "random");
  await event.playStage();
  const file = randomBytes(150_000);
  event.store.journals.fold(event.store.matches.get(id).number, file);
  const { size, pieces } = await event.queries.replay(PUBLIC, id);
  const read = [];
  for await (const piece of pieces) read.push(piece);
  expect([size, ...read.map(({ length }) => length)]).toEqual([150_000, 65_536, 65_536, 18_928]);
  expect(Buffer.concat(read).equals(file)).toBe(true);
});
