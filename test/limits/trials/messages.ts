import { expect } from "vitest";
import { readFromBot } from "../../../shared/protocol/bot.ts";
import { jsonBot, openSocket } from "../../support/server.ts";
import { many, onServer, text, tryEdge } from "../edges.ts";

/** The notes of a match in which the bot calls `say` in each turn, and gives its result as the `debug`. */
async function notesOf(server, say, rounds = 1) {
  const name = `bot ${(await server.get("entrants")).length}`;
  const bot = await jsonBot(server, name, (_, { id }) => void bot.send({ id, action: "UP", debug: say(bot) }));
  const id = await server.order({ players: [name], rounds, deadlineMs: 60_000 });
  await server.finished(id);
  return server.get(`matches/${id}/notes?pieces=true`);
}

/** A `debug` that is past a limit has the cause as its text. */
const debugEdge = (debugOf, cause, far) =>
  onServer((server, limit) => {
    async function attempt(size) {
      const [{ debug }] = await notesOf(server, () => debugOf(size));
      if (debug.text) throw new Error(debug.text);
      expect(debug).toEqual(debugOf(size));
    }
    return tryEdge(limit, attempt, cause, far);
  });

const at = [0, 0];

export const MESSAGES = {
  "Message on `/bot`": onServer(async (server, limit) => {
    async function hello(bytes) {
      const bot = await openSocket(server);
      bot.send(JSON.stringify({ type: "hello", name: "ada", game: "maze" }).padEnd(bytes));
      await Promise.race([bot.next("welcome"), bot.closed.then((code) => Promise.reject(new Error(`code ${code}`)))]);
    }
    await tryEdge(limit, hello, "code 1009");
  }),

  "Rate of messages on a socket": onServer(async (server, limit) => {
    const [brisk, flooder] = [await openSocket(server), await jsonBot(server, "flooder")];
    many(limit - 1, () => brisk.send({}));
    brisk.send({ type: "hello", name: "brisk", game: "maze" });
    await brisk.next("welcome");
    many(limit * 100, () => flooder.send({ type: "log", text: "" }));
    expect((await flooder.next("error")).code).toBe("too-many");
  }),

  "`nonce` in a `hello`": onServer(async (server, limit) => {
    async function hello(length) {
      const bot = await openSocket(server);
      bot.send({ type: "hello", name: "ada", game: "maze", nonce: text(length) });
      const { type, message } = await Promise.race([bot.next("welcome"), bot.next("error")]);
      if (type === "error") throw new Error(message);
    }
    await tryEdge(limit, hello, "16 to 64", 1e6);
  }),

  "`why` in a `mistake` or an `exit`"(limit) {
    for (const type of ["mistake", "exit"])
      for (const length of [limit, 1e6]) expect(readFromBot({ type, why: text(length) }).why).toBe(text(limit));
  },

  "Debug text in a round": onServer(async (server, limit) => {
    for (const length of [limit, limit + 1, 1e6])
      expect(await notesOf(server, () => text(length))).toMatchObject([{ debug: { text: text(limit) } }]);
  }),

  "Log in a round": onServer(async (server, limit) => {
    const logOf = async (length) =>
      (await notesOf(server, (bot) => bot.send({ type: "log", text: text(length) })))[0].log;
    expect(await logOf(1e6)).toBe(`${text(limit)}… (${1e6 - limit} more characters)\n`);
    expect(await logOf(limit)).toBe(text(limit));
  }),

  "Dots in a round": debugEdge((count) => ({ dots: many(count, () => ({ at })) }), /at most 500|limit of/),
  "Lines in a round": debugEdge((count) => ({ lines: many(count, () => ({ from: at, to: at })) }), /500|limit/, 30_000),
  "Colour of a dot or a line": debugEdge((length) => ({ dots: [{ at, color: text(length) }] }), "at most 32"),
  "Pieces with notes in a round": debugEdge(
    (count) => ({ pieces: Object.fromEntries(many(count, (id) => [id, {}])) }),
    /at most 1000|limit of/,
    80_000,
  ),
  "Id of a piece": debugEdge((length) => ({ pieces: { [text(length)]: {} } }), "64"),

  "Notes of a bot in a match": onServer(async (server, limit) => {
    const notes = await notesOf(server, () => text(4000), limit / 1000);
    const kept = notes.filter(({ debug }) => debug).length * 4000;
    expect([kept > limit * 0.98, kept <= limit, notes.at(-1).log]).toEqual([
      true,
      true,
      expect.stringMatching(/^No more/),
    ]);
  }),
};
