import { circler } from "../../support/bots.ts";
import { edit, laptop } from "../laptop.ts";
import { socketBot } from "../socket-bot.ts";
import { start } from "../venue.ts";
import { HAND_INS, handIn } from "./hand-ins.ts";

const numbered = (kind, count) => Array.from({ length: count }, (_, at) => `${kind} ${at + 1}`);

/** By name, the state in which the help board must show each. */
export const BROKEN = {
  "crashes at once": "failing",
  "loops for ever": "failing",
  "wrong case": "failing",
  "eats memory": "failing",
  "went home": "not-connected",
};

export const BROKEN_HAND_INS = {
  "loops for ever": "export default { act() { for (;;); } };",
  "eats memory": "export default { act() { for (const all = []; ; ) all.push(new Int8Array(1e6)); } };",
};

/** Connects a starter as a contestant would, after `prepare` has had its folder. */
async function connect(server, name, language, prepare) {
  const dir = await laptop(server, name, language);
  prepare?.(dir);
  const command =
    language === "python"
      ? ["python3", "bot.py", server.url]
      : [process.execPath, "ringside.mjs", "connect", server.url, "bot.ts", "--game", "maze"];
  return start([...command, "--name", name, "--code", server.code], dir);
}

/** Forty entrants of every kind, five of them broken. Gives the laptops' programs, and how to send "went home" home. */
export async function enterField(server) {
  const programs = {};
  for (const name of numbered("SDK", 6)) programs[name] = await connect(server, name, "typescript");
  for (const name of numbered("Python", 10)) programs[name] = await connect(server, name, "python");
  for (const name of [...numbered("Socket", 9), "Мышь", "<b>=1+1</b>"]) socketBot(name, circler, () => server);
  for (const [name, how] of Object.entries(HAND_INS)) await handIn(server, name, how);

  const crash = (dir) => edit(dir, "bot.ts", (source) => `process.exit(1);\n${source}`);
  await connect(server, "crashes at once", "typescript", crash);
  for (const [name, source] of Object.entries(BROKEN_HAND_INS)) {
    const { token } = await server.post("entrants", { name, code: server.code }, null);
    await server.post("me/maze/versions", { source }, token);
  }
  socketBot(
    "wrong case",
    () => "up",
    () => server,
  );
  return { programs, goHome: socketBot("went home", circler, () => server) };
}
