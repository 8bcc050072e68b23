import { Client } from "@colyseus/sdk";
import { expect, test } from "vitest";
import { senderOf } from "../../../server/net/room-socket.ts";
import { liveEncodingOf } from "../../../server/watch/live-encoding.ts";
import maze from "../../../shared/games/maze/index.ts";
import { SOON, startRoom } from "./rooms.ts";

const stateOf = (beat) => ({ queued: true, pause: null, beat, batchMs: 0, frame: null });

test("the SDK decodes SharedEncoding's handshake, full state and patches as Colyseus' own", SOON, async () => {
  const { room, url } = await startRoom();
  const encoding = liveEncodingOf(maze, stateOf(1));
  room.useSerializer(encoding);
  const remote = await new Client(url).consumeSeatReservation(await room.reserveSeat());
  const nextBeat = () => new Promise((resolve) => remote.onStateChange.once(({ beat }) => resolve(beat)));
  expect(await nextBeat()).toBe(1);
  senderOf(encoding.patchTo(stateOf(2)))(room.clients[0]);
  expect(await nextBeat()).toBe(2);
});
