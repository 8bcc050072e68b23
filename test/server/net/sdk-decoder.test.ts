import { getRawChangesCallback, schema, t } from "@colyseus/schema";
import { Client } from "@colyseus/sdk";
import { expect, test } from "vitest";
import { SOON, startRoom } from "./rooms.ts";

// client/sdk/remote/room.ts forgets the rows of a view that it is told of in this way.
test("the SDK's serializer.decoder names each changed instance before onStateChange", SOON, async () => {
  const { room, url } = await startRoom();
  room.state = new (schema({ kept: t.map("uint8"), changed: t.map("uint8") }))();
  for (const map of [room.state.kept, room.state.changed]) map.set("a", 1);
  room.broadcastPatch();
  const remote = await new Client(url).consumeSeatReservation(await room.reserveSeat());
  let refs = [];
  getRawChangesCallback(remote.serializer.decoder, (changes) => {
    refs = changes.map(({ ref }) => ref);
  });
  const nextRefs = () => new Promise((resolve) => remote.onStateChange.once(() => resolve(refs)));
  await nextRefs();
  room.state.changed.set("a", 2);
  room.broadcastPatch();
  expect((await nextRefs()).map((ref) => ref === remote.state.changed)).toEqual([true]);
});
