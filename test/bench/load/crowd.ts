// Spectators, in a process of their own. They only note what they get, and decode it once the measuring is done.
import { setImmediate as breathe } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Protocol } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { liveShapeOf } from "../../../shared/protocol/frame-live.ts";
import { plainOf } from "../../../shared/protocol/plain.ts";
import { openSocket, post } from "./light-socket.ts";

/** A clock that all processes share. */
const now = () => Number(process.hrtime.bigint()) / 1e6;

/** All who have heard the same messages since their greeting are at the same node of this tree. */
const nodeOf = (text) => ({ text, lastHeardAt: 0, spectators: 0, next: [] });
const trees = new Map();
let greeting;
let sockets = [];
const total = { patches: 0, bytes: 0 };

function listen(url, match, onState) {
  if (!trees.has(match)) trees.set(match, nodeOf(""));
  let node = trees.get(match);
  const socket = openSocket(url, (text) => {
    const code = text.charCodeAt(0);
    if (code === Protocol.JOIN_ROOM) {
      // Greetings differ only by a token.
      greeting = text;
      return socket.send(Protocol.JOIN_ROOM);
    }
    if (code === Protocol.ROOM_STATE) onState();
    if (code === Protocol.ROOM_STATE_PATCH) {
      total.patches++;
      total.bytes += text.length;
    }
    node.spectators--;
    node = node.next.find((next) => next.text === text) ?? node.next[node.next.push(nodeOf(text)) - 1];
    node.spectators++;
    node.lastHeardAt = now();
  });
  sockets.push(socket);
  return socket;
}

/** Resolves once it has the match's state. */
async function watch(url, match) {
  const { processId, roomId, sessionId } = (await post(`${url}/api/matches/${match}/watch`)).reservation;
  return new Promise((resolve, reject) => {
    const socket = listen(`${url}/${processId}/${roomId}?sessionId=${sessionId}`, match, () => resolve(socket));
    socket.closed.then(reject);
  });
}

const hasCome = (watching) => watching.then(Boolean, () => false);
const countTrue = async (promises) => (await Promise.all(promises)).filter(Boolean).length;

/** As fast as they can be made. Resolves to how many got the match's state. */
export async function arrive(url, match, count) {
  const arrivals = [];
  while (arrivals.length < count) {
    // A browser asks as soon as it has connected, and does not wait until all the others have.
    if (arrivals.push(hasCome(watch(url, match))) % 100 === 0) await breathe();
  }
  return countTrue(arrivals);
}

/** Each opens this match as soon as its room has closed. Resolves to how many got in. */
export const moveOn = (url, match) =>
  countTrue(sockets.splice(0).map(({ closed }) => closed.then(() => hasCome(watch(url, match)))));

export function arriveBare(url, count) {
  for (let joined = 0; joined < count; joined++) listen(url, "bare");
}

export const delivered = () => total;

export const dismissed = () => Promise.all(sockets.map(({ closed }) => closed)).then(() => {});

export async function leave() {
  for (const { close } of sockets) close();
  await Promise.all(sockets.map(({ closed }) => closed));
  sockets = [];
}

const ROUND_ALONE = liveShapeOf({ kind: "object", fields: { round: { kind: "int" } } });

function* pathsFrom(node, path = []) {
  for (let at = node; at; at = at.next[0]) {
    path.push(at);
    if (at.spectators > 0) yield [...path];
    for (const other of at.next.slice(1)) yield* pathsFrom(other, [...path]);
  }
}

/**
 * Decodes what each heard with the stock SDK. One is right if it got every round since it came, this last frame, and
 * the end. `playedAt` is when each frame came to be.
 */
export function judge(match, shape, lastFrame, playedAt) {
  const verdict = { right: 0, behindMs: 0 };
  for (const [, ...path] of pathsFrom(trees.get(match))) {
    const room = new Client("http://127.0.0.1").createRoom("spectators");
    const hear = (text) => room.onMessageCallback({ data: Buffer.from(text, "latin1") });
    let [round, isWhole, hasEnded] = [undefined, true, false];
    room.connection = { send() {} };
    room.onMessage("end", () => (hasEnded = true));
    hear(greeting);
    for (const { text, lastHeardAt } of path) {
      hear(text);
      const heard = plainOf(ROUND_ALONE, room.state).frame.round;
      if (round !== undefined && heard !== round) {
        isWhole &&= heard === round + 1;
        verdict.behindMs = Math.max(verdict.behindMs, lastHeardAt - playedAt[heard]);
      }
      round = heard;
    }
    const isRight = isWhole && hasEnded && isDeepStrictEqual(plainOf(shape, room.state).frame, lastFrame);
    if (isRight) verdict.right += path.at(-1).spectators;
  }
  return verdict;
}
