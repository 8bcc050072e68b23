// The limit: `ws` and nothing else.
import { once } from "node:events";
import { WebSocketServer } from "ws";
import maze from "../../../build/shared/games/maze/index.js";

const server = new WebSocketServer({ host: "127.0.0.1", port: 0, backlog: 4096 });
const listening = once(server, "listening");
let answered = () => {};
server.on("connection", (socket) => {
  socket.on("message", (data) => (JSON.parse(data).type === "hello" ? socket.send("{}") : answered()));
});

export const address = () => listening.then(() => `http://127.0.0.1:${server.address().port}`);

/** Sends the turns of a maze in lock-step, with no rules, clock or journal. */
export function play(rounds) {
  const state = maze.start({ seed: "1", seats: server.clients.size, options: maze.options.parse({}) });
  const sockets = [...server.clients].map((socket, seat) => ({ socket, view: maze.view(state, seat) }));
  let [round, awaited] = [0, 1];
  answered = () => {
    if (--awaited > 0) return;
    awaited = sockets.length;
    const turn = { type: round < rounds ? "turn" : "end", id: round + 1, round: round++, deadlineMs: 1000, bankMs: 0 };
    for (const { socket, view } of sockets) socket.send(JSON.stringify({ ...turn, view }));
  };
  answered();
}

export function broadcast(bytes, everyMs) {
  const patch = Buffer.alloc(bytes, 15);
  setInterval(() => {
    for (const socket of server.clients) socket.send(patch);
  }, everyMs);
}
