import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";

/**
 * A plain WebSocket, as docs/protocol.md describes it. `reach` resolves to the server when it is time to connect, and
 * `hear` gets every message. A turn goes unanswered if `act` gives nothing. Returns how to leave for good.
 */
export function socketBot(name, act, reach, hear = () => {}) {
  const nonce = randomUUID();
  let [socket, token, hasLeft] = [undefined, undefined, false];
  const send = (message) => socket.send(JSON.stringify(message));
  async function connect() {
    const { url, code } = await reach();
    if (hasLeft) return;
    socket = new WebSocket(`${url.replace("http", "ws")}/bot`);
    socket.on("open", () => send({ type: "hello", name, game: "maze", token, code, nonce }));
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      hear(message);
      if (message.type === "welcome") token = message.token;
      if (message.code === "removed") hasLeft = true;
      const action = message.type === "turn" && act(message.view, message);
      if (action) send({ id: message.id, action });
    });
    socket.on("error", () => {}).on("close", () => sleep(100).then(connect));
  }
  connect();
  return () => {
    hasLeft = true;
    socket.terminate();
  };
}
