import { createHook } from "node:async_hooks";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { matchMaker } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { Client } from "@colyseus/sdk";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { countClients } from "../../../server/net/room.ts";
import { hasReservation, openRooms } from "../../../server/net/transport.ts";
import { MESSAGE_LIMIT } from "../../../shared/protocol/bot.ts";
import { join, pathOf, SOON, startRoom } from "./rooms.ts";

describe("what net/transport.ts needs of Colyseus", SOON, () => {
  test("the SDK asks for a room at /PROCESS/ROOM?sessionId=SESSION", async () => {
    const { http, room, url } = await startRoom();
    const reservation = await room.reserveSeat();
    const asked = once(http, "upgrade");
    const joining = new Client(url).consumeSeatReservation(reservation).catch(() => {});
    expect((await asked)[0].url).toBe(pathOf(reservation));
    expect(await joining).toBeDefined();
  });

  test("the filter of attachToServer leaves every other upgrade alone", async () => {
    const http = createServer();
    await openRooms(http);
    const touch = vi.fn();
    http.emit("upgrade", { url: "/bot", headers: {} }, { on: touch, once: touch, end: touch }, Buffer.alloc(0));
    expect(touch).not.toHaveBeenCalled();
    expect(hasReservation({ url: "/bot" })).toBe(false);
  });

  test("the transport hands maxPayload to ws, and uses no compression", async () => {
    const { socket, settle } = await join(await startRoom());
    expect(socket.extensions).toBe("");
    socket.send(Buffer.alloc(MESSAGE_LIMIT + 64));
    await settle();
    socket.send(Buffer.alloc(MESSAGE_LIMIT + 65));
    expect((await once(socket, "close"))[0]).toBe(1009);
  });

  test("the global WebSocket is there for a reconnection, which names it", async () => {
    const { room, url } = await startRoom();
    room.onDrop = (client) => room.allowReconnection(client, 5).catch(() => {});
    const { client, socket } = await join({ room, url });
    const { sessionId, reconnectionToken } = client;
    socket.terminate();
    await once(client.ref, "close");
    // No such URL has a reservation, so the room is handed a client directly.
    const ref = new EventEmitter();
    const returning = { sessionId, ref, readyState: 1, state: client.state, raw() {}, leave() {} };
    await expect(room._onJoin(returning, {}, { reconnectionToken })).resolves.toBeUndefined();
  });

  test("Encoder.BUFFER_SIZE sizes a room's buffers, so a state of 200 KB arrives with no warning", async () => {
    const warned = vi.spyOn(console, "warn").mockImplementation(() => {});
    const { room, url } = await startRoom();
    room.state = new (schema({ text: t.string() }))({ text: "x".repeat(200_000) });
    const remote = await new Client(url).consumeSeatReservation(await room.reserveSeat());
    const { text } = await new Promise((resolve) => remote.onStateChange(resolve));
    expect([text.length, warned.mock.calls.length]).toEqual([200_000, 0]);
  });
});

describe("openRooms", SOON, () => {
  test("serves one server after another, and keeps count of the clients", async () => {
    await startRoom();
    const [before, { presence }] = [countClients(), matchMaker];
    for (let count = 1; count <= 3; count++) {
      await join(await startRoom());
      expect(countClients()).toBe(before + count);
    }
    expect(matchMaker.presence).toBe(presence);
  });

  test("starts no timer and adds no listener but the server's own when it is called again", async () => {
    await openRooms(createServer());
    const count = (emitter) => emitter.eventNames().flatMap((name) => emitter.listeners(name)).length;
    const listeners = () => [count(process), count(matchMaker.presence.subscriptions)];
    const before = listeners();
    const made = [];
    const hook = createHook({ init: (_, type) => made.push(type) }).enable();
    onTestFinished(() => void hook.disable());
    for (let left = 20; left > 0; left--) await openRooms(createServer());
    expect(made).not.toContain("Timeout");
    expect(listeners()).toEqual(before);
  });

  test("refuses options that come too late to count", async () => {
    await openRooms(createServer());
    await expect(openRooms(createServer(), { publicAddress: "127.0.0.1:1" })).rejects.toThrow(/first call/);
  });
});
