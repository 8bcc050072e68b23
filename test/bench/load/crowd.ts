// Spectators, in a process of their own. They only note what they get, and decode it once the measuring is done.
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { Protocol } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { WebSocket } from "ws";
import { plainOf } from "../../../shared/protocol/plain.ts";

const numbers = new Map();
let spectators = [];
const total = { patches: 0, bytes: 0 };

function listen(url) {
  const socket = new WebSocket(url.replace("http", "ws"));
  const spectator = { socket, heard: [], closed: once(socket, "close") };
  socket.on("message", (data) => {
    if (data[0] === Protocol.JOIN_ROOM) socket.send(Buffer.from([Protocol.JOIN_ROOM]));
    if (data[0] === Protocol.ROOM_STATE_PATCH)
      Object.assign(total, { patches: total.patches + 1, bytes: total.bytes + data.length });
    const text = data.toString("latin1");
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    spectator.heard.push(numbers.get(text));
  });
  spectators.push(spectator);
  return socket;
}

async function watch(url, match) {
  const [response] = await once(
    request(`${url}/api/matches/${match}/watch`, { method: "POST", agent: false }).end(),
    "response",
  );
  const { processId, roomId, sessionId } = (await json(response)).reservation;
  const socket = listen(`${url}/${processId}/${roomId}?sessionId=${sessionId}`);
  await new Promise((resolve, reject) =>
    socket.on("message", ([code]) => code === Protocol.ROOM_STATE && resolve()).on("close", reject),
  );
}

/** All at once. Resolves to how many got the match's state. */
export async function arrive(url, match, count) {
  const outcomes = await Promise.allSettled(Array.from({ length: count }, () => watch(url, match)));
  return outcomes.filter(({ status }) => status === "fulfilled").length;
}

export async function arriveBare(url, count) {
  for (let joined = 0; joined < count; joined++) await once(listen(url), "open");
}

export const delivered = () => total;

export async function leave() {
  for (const { socket } of spectators) socket.close();
  await Promise.all(spectators.map(({ closed }) => closed));
  spectators = [];
}

/** Once the room has closed: how many, decoding their own bytes with the stock SDK, end on this frame. */
export async function countRight(shape, frame) {
  await Promise.all(spectators.map(({ closed }) => closed));
  const messages = [...numbers.keys()].map((text) => Buffer.from(text, "latin1"));
  const verdicts = new Map();
  const isRight = (heard) => {
    const room = new Client("http://127.0.0.1").createRoom("spectators");
    room.connection = { send() {} };
    room.onMessage("*", () => {});
    for (const number of heard) room.onMessageCallback({ data: messages[number] });
    return isDeepStrictEqual(plainOf(shape, room.state).frame, frame);
  };
  return spectators.filter(({ heard }) => {
    // The first message differs only by a token.
    const key = heard.slice(1).join();
    if (!verdicts.has(key)) verdicts.set(key, isRight(heard));
    return verdicts.get(key);
  }).length;
}
