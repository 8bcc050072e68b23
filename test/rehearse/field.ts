import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { unzipSync } from "fflate";
import { WebSocket } from "ws";
import { circler } from "../support/bots.ts";
import { folder, start } from "./venue.ts";

const numbered = (kind, count) => Array.from({ length: count }, (_, at) => `${kind} ${at + 1}`);

/** By name, the state in which the help board must show each. */
export const BROKEN = {
  "crashes at once": "failing",
  "loops for ever": "failing",
  "wrong case": "failing",
  "eats memory": "failing",
  "went home": "not-connected",
};

async function download(server, path) {
  return new Uint8Array(await (await fetch(`${server.url}/${path}`)).arrayBuffer());
}

/** Unpacks a starter as a contestant would, with its bot changed by `edit`. */
async function laptop(server, name, language, edit = (source) => source) {
  const dir = join(folder, "laptops", name);
  mkdirSync(dir, { recursive: true });
  for (const [file, bytes] of Object.entries(unzipSync(await download(server, `starters/maze-${language}.zip`)))) {
    if (bytes.length > 0) writeFileSync(join(dir, basename(file)), bytes);
  }
  const bot = join(dir, language === "python" ? "bot.py" : "bot.ts");
  writeFileSync(bot, edit(readFileSync(bot, "utf8")));
  const flags = ["--name", name, "--code", server.code];
  if (language === "python") start("python3", ["bot.py", server.url, ...flags], dir);
  else start(process.execPath, ["ringside.mjs", "connect", server.url, "bot.ts", "--game", "maze", ...flags], dir);
}

/** A plain WebSocket, as docs/protocol.md describes it. Returns how to leave for good. */
function socketBot(server, name, act) {
  let [socket, token, hasLeft] = [undefined, undefined, false];
  const connect = () => {
    socket = new WebSocket(`${server.url.replace("http", "ws")}/bot`);
    socket.on("open", () =>
      socket.send(JSON.stringify({ type: "hello", name, game: "maze", token, code: server.code })),
    );
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.type === "welcome") token = message.token;
      if (message.type === "turn") socket.send(JSON.stringify({ id: message.id, action: act(message.view, message) }));
    });
    socket.on("error", () => {}).on("close", () => hasLeft || setTimeout(connect, 500));
  };
  connect();
  return () => {
    hasLeft = true;
    socket.terminate();
  };
}

async function submit(server, name, source) {
  const { token } = await server.api("POST", "entrants", { name, code: server.code }, null);
  await server.api("POST", "me/maze/versions", { source }, token);
}

/** Forty entrants of every kind, five of them broken. Returns how to send "went home" home. */
export async function enterField(server) {
  const starter = Buffer.from(await download(server, "starters/maze/typescript/bot.ts")).toString();
  for (const name of numbered("SDK", 6)) await laptop(server, name, "typescript");
  for (const name of numbered("Python", 10)) await laptop(server, name, "python");
  for (const name of [...numbered("Socket", 9), "Мышь", "<b>=1+1</b>"]) socketBot(server, name, circler);
  for (const name of numbered("Submitted", 8)) await submit(server, name, starter);

  await laptop(server, "crashes at once", "typescript", (source) => `process.exit(1);\n${source}`);
  await submit(server, "loops for ever", "export default { act() { for (;;); } };");
  await submit(
    server,
    "eats memory",
    "export default { act() { for (const all = []; ; ) all.push(new Int8Array(1e6)); } };",
  );
  socketBot(server, "wrong case", () => "up");
  return socketBot(server, "went home", circler);
}
