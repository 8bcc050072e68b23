import { once } from "node:events";
import { CloseCode, matchMaker, Protocol } from "@colyseus/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { closeAllRooms, countClients, isReserved } from "../../../server/net/room.ts";
import { join, knock, PlainRoom, SOON, startRoom } from "./rooms.ts";

describe("what net/room.ts needs of Colyseus", SOON, () => {
  test("handleCreateRoom makes a room that getLocalRoomById finds, without asking which process", async () => {
    const { room } = await startRoom();
    const askedForLoads = vi.spyOn(matchMaker.presence, "hgetall");
    const other = await PlainRoom.create("plain", PlainRoom);
    onTestFinished(() => other.disconnect());
    expect(other).toBeInstanceOf(PlainRoom);
    expect(other).not.toBe(room);
    expect(askedForLoads).not.toHaveBeenCalled();
  });

  test("getAllHandlers has the room types by name, so each is defined once", async () => {
    await startRoom();
    const handler = matchMaker.getHandler("plain");
    await startRoom();
    expect(matchMaker.getHandler("plain")).toBe(handler);
  });

  test("with its patchRate and autoDispose, an empty room does nothing for an hour", async () => {
    await startRoom();
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const room = await PlainRoom.create("plain", PlainRoom);
    const ticked = vi.spyOn(room.clock, "tick").mockImplementation(() => vi.clearAllTimers());
    await vi.advanceTimersByTimeAsync(3_600_000);
    expect(ticked).not.toHaveBeenCalled();
    expect(matchMaker.getLocalRoomById(room.roomId)).toBe(room);
    await room.disconnect();
  });

  test("hasReservedSeat holds from reserveSeatFor until the seat is taken", async () => {
    const place = await startRoom();
    const { roomId, sessionId } = await place.room.reserveSeat();
    expect(isReserved(roomId, sessionId)).toBe(true);
    expect(isReserved(roomId, (await knock(place)).client.sessionId)).toBe(false);
    expect([isReserved(roomId, "constructor"), isReserved("constructor", sessionId)]).toEqual([false, false]);
  });

  test("ClientState.JOINED begins when the client answers the greeting", async () => {
    const place = await startRoom();
    const { client, send, settle } = await knock(place);
    expect(place.room.joinedClients()).toHaveLength(0);
    send(Protocol.JOIN_ROOM);
    await settle();
    expect([...place.room.joinedClients()]).toEqual([client]);
  });

  test("with an empty state and setSerializer, a newcomer gets that serializer's id, handshake and state", async () => {
    const place = await startRoom();
    const bytes = (text) => () => Buffer.from(text);
    place.room.useSerializer({ id: "own", handshake: bytes("hello"), getFullState: bytes("state"), reset() {} });
    const { greeting, send, settle } = await knock(place);
    expect(Buffer.from(greeting).toString()).toMatch(/own.*hello/s);
    send(Protocol.JOIN_ROOM);
    expect(await settle()).toEqual([[...Buffer.from("state")]]);
  });

  test('the handler for "*" also takes bytes of an unknown type, for which Colyseus would drop the client', async () => {
    const place = await startRoom();
    const { send, settle } = await join(place);
    send(Protocol.ROOM_DATA_BYTES, 99);
    expect(await settle()).toEqual([]);
    expect(place.room.clients).toHaveLength(1);
  });

  test("onUncaughtException takes what a handler throws", async () => {
    const printed = vi.spyOn(console, "error").mockImplementation(() => {});
    const place = await startRoom();
    place.room.onMessageBytes(1, () => null.fault);
    const { send, settle } = await join(place);
    send(Protocol.ROOM_DATA_BYTES, 1);
    await settle();
    expect(printed).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ cause: expect.any(TypeError) }));
  });

  test("stats.local.ccu counts the clients, and kickClient closes as by consent", async () => {
    const place = await startRoom();
    const before = countClients();
    const { client, socket } = await join(place);
    expect(countClients()).toBe(before + 1);
    place.room.kickClient(client.sessionId);
    expect((await once(socket, "close"))[0]).toBe(CloseCode.CONSENTED);
    expect(countClients()).toBe(before);
  });

  test("disconnectAll gives a promise for the end of each room", async () => {
    const { room } = await startRoom();
    let isOver = false;
    room.onDispose = async () => {
      await new Promise(setImmediate);
      isOver = true;
    };
    await closeAllRooms();
    expect([isOver, matchMaker.getLocalRoomById(room.roomId)]).toEqual([true, undefined]);
  });
});
