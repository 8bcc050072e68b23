// Remote bots, in a process of their own.
import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import { BotDriver } from "../../../build/client/sdk/bot-driver.js";
import { stayConnected } from "../../../build/client/sdk/remote/stay-connected.js";
import { circler } from "../../support/bots.ts";

const endings = new EventEmitter().setMaxListeners(0);
/** By name, of its latest match. */
const spans = new Map();

function act(name, view, turn) {
  if (turn.round === 0) spans.set(name, { from: performance.now() });
  Object.assign(spans.get(name), { to: performance.now(), rounds: turn.round });
  return circler(view, turn);
}

async function greet(url, name, hear) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/bot`);
  socket.on("message", (data) => hear(JSON.parse(data)));
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", name, game: "maze" }));
  await once(socket, "message");
  return socket;
}

/** On `/bot`. `thinkMs` is taken in turn, round after round; left out, it answers at once. */
export async function enterJson(url, names, thinkMs) {
  for (const name of names) {
    const socket = await greet(url, name, (message) => {
      if (message.type === "end") endings.emit(name);
      if (message.type !== "turn") return;
      const answer = JSON.stringify({ id: message.id, action: act(name, message.view, message) });
      if (thinkMs) setTimeout(() => socket.send(answer), thinkMs[message.round % thinkMs.length]);
      else socket.send(answer);
    });
  }
}

/** On `/bot`. It answers each turn only when it is told that it is late, and so is always waited for. */
export async function enterLate(url, name) {
  let id;
  const socket = await greet(url, name, (message) => {
    if (message.type === "turn") id = message.id;
    if (message.type === "fault") socket.send(JSON.stringify({ id, action: null }));
  });
}

/** By frame, on the clock that all processes share: when the answer was sent that let its round be played. */
const answeredAt = [];
export const timesOfFrames = () => answeredAt;

/** On `/bot`. It answers at once, and notes when. */
export async function enterTimed(url, name) {
  const socket = await greet(url, name, (message) => {
    if (message.type !== "turn") return;
    answeredAt[message.round + 1] = Number(process.hrtime.bigint()) / 1e6;
    socket.send(JSON.stringify({ id: message.id, action: null }));
  });
}

/** What the SDK's `connect` does, with a way to hear of the welcome. */
export async function enterSdk(url, names) {
  for (const name of names) {
    const bot = { act: (view, context) => act(name, view, context) };
    await new Promise((welcomed, refused) => {
      const onEvent = ({ type }) => (type === "welcome" ? welcomed() : type === "end" && endings.emit(name));
      stayConnected(url, ({ answer }) => new BotDriver(bot, null, answer, console.error), {
        name,
        game: "maze",
        onEvent,
      }).catch(refused);
    });
  }
}

/** In the bare Colyseus room. */
export async function enterBareRoom(url, names) {
  const { Client } = await import("@colyseus/sdk");
  for (const name of names) {
    const room = await new Client(url).consumeSeatReservation(await (await fetch(url)).json());
    room.onMessage("turn", (round) => room.send("move", act(name, { maze: [[0]], x: 0, y: 0 }, { round })));
    room.onMessage("end", () => endings.emit(name));
  }
}

/** Resolves, when their matches have ended, to the rounds a second that each saw. */
export function rates(names) {
  return Promise.all(
    names.map(async (name) => {
      await once(endings, name);
      const { from, to, rounds } = spans.get(name);
      return (1000 * rounds) / (to - from);
    }),
  );
}
