import { once } from "node:events";
import { CloseCode, Protocol } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { Client } from "@colyseus/sdk";
import { describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { whenFree } from "../../../server/net/few-a-turn.ts";
import { guardSlowReader, monitorOf, readWhenFree, senderOf } from "../../../server/net/room-socket.ts";
import { join, SOON, startRoom } from "./rooms.ts";

describe("what net/room-socket.ts needs of Colyseus and ws", SOON, () => {
  test('client.ref is the socket that the transport\'s wss gave on "connection"', async () => {
    const { client } = await join(await startRoom());
    expect(client.ref).toBeInstanceOf(WebSocket);
    expect(monitorOf(client)?.socket).toBe(client.ref);
  });

  test("client.raw carries messages and patches, so replacing it copies and limits them", async () => {
    const place = await startRoom();
    const { client, settle } = await join(place);
    guardSlowReader(client);
    const sent = vi.spyOn(client.ref._socket, "write");
    const reused = Buffer.from([1, 2]);
    client.enqueueRaw(reused);
    reused.fill(0);
    expect([...sent.mock.calls[0][0]]).toEqual([0x82, 2, 1, 2]);
    await settle();

    place.room.state = new (schema({ count: t.uint8() }))();
    const hasRoom = vi.spyOn(monitorOf(client), "hasRoom").mockReturnValue(false);
    client.send(1, "text");
    place.room.state.count = 1;
    place.room.broadcastPatch();
    expect(hasRoom).toHaveBeenCalledTimes(2);
    hasRoom.mockRestore();
    expect(await settle()).toEqual([]);
  });

  test.each([1, 200, 70_000])("Sender.frame frames %i bytes, which keep their place on the stream", async (size) => {
    const { client, settle } = await join(await startRoom());
    const message = Buffer.alloc(size, 0xff);
    client.raw(Buffer.alloc(2000, 1));
    senderOf(message)(client);
    client.raw(Buffer.from([3]));
    const heard = await settle();
    expect(heard.map(({ length }) => length)).toEqual([2000, size, 1]);
    expect(message.equals(Buffer.from(heard[1]))).toBe(true);
  });

  test.each(["close", "terminate"])("ws still hears a socket that is read when free, up to its %s", async (end) => {
    const { client, socket, settle } = await join(await startRoom());
    readWhenFree(client);
    let isFree = false;
    for (let count = 0; count < 1600; count++) whenFree(() => {});
    whenFree(() => (isFree = true));
    expect([await settle(), isFree]).toEqual([[], true]);
    socket[end]();
    expect((await once(client.ref, "close"))[0]).toBe(end === "close" ? 1005 : 1006);
  });

  test("every message passes socket.emit, where all but bytes under a small number are held back", async () => {
    const place = await startRoom();
    const heard = [];
    place.room.onMessage(1, () => heard.push("msgpack"));
    place.room.onMessageBytes(1, (_, bytes) => heard.push(...bytes));
    place.room.onMessageBytes("a", () => heard.push("named"));
    const { send, settle } = await join(place);
    send(Protocol.ROOM_DATA, 1, 0);
    send(Protocol.ROOM_DATA_BYTES, 0xa1, 0x61);
    send(Protocol.ROOM_DATA_BYTES, 1, 7);
    await settle();
    expect(heard).toEqual([7]);
  });

  test("the error for a malformed frame passes socket.emit, and so is never printed", async () => {
    const printed = vi.spyOn(console, "error").mockImplementation(() => {});
    const { socket } = await join(await startRoom());
    socket.send(Buffer.from([0xff]), { binary: false });
    expect((await once(socket, "close"))[0]).toBe(1007);
    expect(printed).not.toHaveBeenCalled();
  });

  test("the SDK joins, pings, sends bytes and leaves with the protocol codes that are let through", async () => {
    const { room, url } = await startRoom();
    const heard = new Promise((resolve) => room.onMessageBytes(1, (_, bytes) => resolve([...bytes])));
    const remote = await new Client(url).consumeSeatReservation(await room.reserveSeat());
    await new Promise((resolve) => remote.ping(resolve));
    expect(room.joinedClients()).toHaveLength(1);
    remote.sendBytes(1, Uint8Array.of(7));
    expect(await heard).toEqual([7]);
    expect(await remote.leave()).toBe(CloseCode.CONSENTED);
  });
});
