import { once } from "node:events";
import { createServer } from "node:http";
import { matchMaker, Protocol } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import fc from "fast-check";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { z } from "zod";
import { joinRoom } from "../../../client/sdk/remote/room.ts";
import { MatchRoom } from "../../../server/match/match-room.ts";
import { RemoteSeat } from "../../../server/match/seats/remote-seat.ts";
import { refuseUpgrade } from "../../../server/net/listen.ts";
import { hasReservation, openRooms } from "../../../server/net/transport.ts";
import { MESSAGE, READY } from "../../../shared/protocol/room.ts";
import { anyNested, nestedSchema } from "../../support/nested.ts";
import { startProxy } from "../../support/proxy.ts";

const http = createServer().on("upgrade", (request, socket) => hasReservation(request) || refuseUpgrade(socket));
let url;
beforeAll(async () => {
  await openRooms(http);
  await once(http.listen(0, "127.0.0.1"), "listening");
  url = `http://127.0.0.1:${http.address().port}`;
});
afterAll(() => void http.close());

async function openRoom(viewSchema) {
  const room = await MatchRoom.open({ viewSchema });
  onTestFinished(() => room.disconnect());
  return room;
}

let lastId = 0;
const turnOf = (view) => ({ type: "turn", id: ++lastId, round: 0, deadlineMs: 100, bankMs: 0, view });

/** Seats a bot through the real SDK. `pass` sends it a view, and resolves to the view that it decoded. */
async function sit(room, seat = new RemoteSeat(), via = url) {
  let hear;
  const arrived = once(seat, "arrive");
  const line = await joinRoom(via, await room.invite(seat), { hear: (turn) => hear(turn.view), drop() {} });
  await arrived;
  const pass = (view) =>
    new Promise((resolve) => {
      hear = resolve;
      seat.send(turnOf(view));
    });
  return { seat, line, pass };
}

/** A socket that has taken its seat, and speaks Colyseus' protocol by hand. */
async function sitRaw(room, seat = new RemoteSeat()) {
  const { processId, roomId, sessionId } = (await room.invite(seat)).reservation;
  const socket = new WebSocket(`${url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`);
  onTestFinished(() => socket.terminate());
  await once(socket, "message");
  socket.send(Buffer.from([Protocol.JOIN_ROOM]));
  socket.send(Buffer.from([Protocol.ROOM_DATA_BYTES, READY]));
  await once(seat, "arrive");
  return { socket, seat };
}

test("any views decode exactly for each seat, across rejoins", async () => {
  const room = await openRoom(nestedSchema);
  const bots = [await sit(room), await sit(room)];
  const rounds = fc.sample(fc.tuple(anyNested, anyNested, fc.nat(19)), { seed: 1, numRuns: 400 });
  for (const [first, second, rejoiner] of rounds) {
    if (rejoiner < 2) bots[rejoiner] = await sit(room, bots[rejoiner].seat);
    expect(await Promise.all([bots[0].pass(first), bots[1].pass(second)])).toEqual([first, second]);
  }
});

test("a seat is sent deltas, and not one byte of another seat's view", async () => {
  const room = await openRoom(z.object({ secret: z.string(), grid: z.array(z.int()) }));
  const proxy = await startProxy({ url });
  const bo = await sit(room);
  const grid = Array(2000).fill(1);
  await bo.pass({ secret: "bo's first", grid });
  const ada = await sit(room, undefined, proxy.url);
  await Promise.all([ada.pass({ secret: "ada's own", grid }), bo.pass({ secret: "bo's second", grid })]);
  const before = proxy.heard().length;
  await ada.pass({ secret: "ada's own", grid: grid.with(7, 2) });
  expect(proxy.heard().length - before).toBeLessThan(40);
  expect([proxy.heard().includes("ada's own"), proxy.heard().includes("bo's")]).toEqual([true, false]);
});

test("a view larger than the encoder's buffer arrives whole", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const room = await openRoom(z.object({ grid: z.array(z.number()) }));
  const bots = [await sit(room), await sit(room)];
  const views = [3, 7].map((step) => ({ grid: Array.from({ length: 30_000 }, (_, at) => at / step) }));
  expect(await Promise.all(bots.map(({ pass }, seat) => pass(views[seat])))).toEqual(views);
});

test("a view that cannot be encoded fails its seat, which would otherwise only be late", async () => {
  const room = await openRoom(z.object({ units: z.array(z.object({ id: z.int() })).meta({ key: "id" }) }));
  const ada = await sit(room);
  ada.pass({ units: [{ id: 1 }, { id: 1 }] });
  expect(await once(ada.seat, "fail")).toMatchObject([{ message: "Two members of a list have the same id." }]);
});

test("an answer of 500 KB is heard", async () => {
  const { seat, line } = await sit(await openRoom(nestedSchema));
  line.say({ id: 1, action: "x".repeat(500_000) });
  expect((await once(seat, "answer"))[0].action).toHaveLength(500_000);
});

test("whatever a bot says in a room is heard by its own seat alone", async () => {
  const room = await openRoom(nestedSchema);
  const [ada, bo] = [await sit(room), await sit(room)];
  const heardByAda = vi.spyOn(ada.seat, "emit");
  for (const [event, message] of [
    ["answer", { id: 1, action: "UP" }],
    ["log", { type: "log", text: "mine" }],
    ["exit", { type: "exit", why: "it is tired" }],
  ]) {
    bo.line.say({ ...message, seat: 0 });
    await once(bo.seat, event);
  }
  bo.line.leave();
  await once(bo.seat, "drop");
  expect(heardByAda).not.toHaveBeenCalled();
});

test("only the latest invitation gives the seat, and only once", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const room = await openRoom(nestedSchema);
  const seat = new RemoteSeat();
  const stale = await room.invite(seat);
  const { reservation } = await room.invite(seat);
  const join = (given) => new Client(url).consumeSeatReservation(given);
  await expect(join({ ...reservation, sessionId: "guessed" })).rejects.toThrow();
  await join(reservation);
  await expect(join(reservation)).rejects.toThrow();
  await new Promise((drop) => joinRoom(url, stale, { hear() {}, drop }));
  expect(seat.isConnected()).toBe(false);
});

test("a bot that reads nothing is dropped before its backlog grows", async () => {
  const { socket, seat } = await sitRaw(await openRoom(z.object({ text: z.string() })));
  socket.pause();
  let sent = 0;
  for (; seat.isConnected() && sent < 1000; sent++) {
    seat.send(turnOf({ text: `${sent}`.padEnd(100_000) }));
    await new Promise(setImmediate);
  }
  expect(sent).toBeLessThan(1000);
});

test("any bytes from one bot leave the room playing, and print nothing", async () => {
  const printed = vi.spyOn(console, "error");
  const room = await openRoom(z.object({ count: z.int() }));
  const ada = await sit(room);
  const codes = fc.constantFrom(...Object.values(Protocol).filter(Number.isInteger));
  const frames = fc.sample(fc.tuple(codes, fc.uint8Array({ maxLength: 12 })), { seed: 1, numRuns: 300 });
  const nested = Buffer.concat([
    Buffer.from([Protocol.ROOM_DATA, MESSAGE]),
    Buffer.alloc(30_000, Buffer.from([0xdc, 0xff, 0xff])),
  ]);
  const batches = [
    [nested, Buffer.alloc(0)],
    ...Array.from({ length: 30 }, (_, at) =>
      frames.slice(at * 10, at * 10 + 10).map(([code, rest]) => Buffer.from([code, ...rest])),
    ),
  ];
  for (const [count, batch] of batches.entries()) {
    const { socket } = await sitRaw(room);
    for (const frame of batch) socket.send(frame);
    socket.close();
    await once(socket, "close");
    expect(await ada.pass({ count })).toEqual({ count });
  }
  expect(printed).not.toHaveBeenCalled();
});

test("an invitation that outlives its match gives no seat", async () => {
  const room = await MatchRoom.open({ viewSchema: nestedSchema });
  await sit(room);
  const seat = new RemoteSeat();
  const invitation = await room.invite(seat);
  const closed = room.close();
  await new Promise((drop) => joinRoom(url, invitation, { hear() {}, drop }));
  await closed;
  expect(seat.isConnected()).toBe(false);
});

test("a room that has ended is gone from the matchmaker", async () => {
  const room = await MatchRoom.open({ viewSchema: nestedSchema });
  await sit(room);
  await room.disconnect();
  expect(await matchMaker.query({ roomId: room.roomId })).toEqual([]);
});
