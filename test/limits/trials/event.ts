import { expect } from "vitest";
import { hasRoom } from "../../../server/match/needs.ts";
import { jsonBot } from "../../support/server.ts";
import { many, names, onPausedServer, requestEdge, text, tokenOf, tryEdge, tryFilling } from "../edges.ts";

const order = (server, terms) => server.order({ players: ["greedy"], ...terms });
const countdown = (server, changes) => server.patch("screen", { countdown: { leftMs: 1000, ...changes } });

/** How many matches of this kind one process takes, out of far more. */
const roomFor = (priority, localBots) => (limit) => {
  const hosted = [];
  for (const needs of many(limit * 100, () => ({ priority, localBots })))
    if (hasRoom(hosted, needs)) hosted.push(needs);
  expect(hosted).toHaveLength(limit);
};

export const EVENT = {
  Entrants: onPausedServer((server, limit) => tryFilling(limit, (at) => tokenOf(server, `bot ${at}`), "room for 1024")),
  "Name of an entrant": requestEdge((server, length) => tokenOf(server, text(length)), "longer than 40"),
  "Title of the event or of a tournament": requestEdge(
    (server, length) => server.patch("event", { title: text(length) }),
    "at most 80",
    8e6,
  ),
  "Reason for a ruling": requestEdge(
    async (server, length) => server.post(`matches/${await order(server)}/void`, { reason: text(length) }),
    "at most 500",
    8e6,
  ),
  "Message on the projector": requestEdge(
    (server, length) => server.patch("screen", { message: text(length) }),
    "at most 200",
  ),
  "Label of a countdown": requestEdge((server, length) => countdown(server, { label: text(length) }), "at most 60"),
  "Length of a countdown": requestEdge((server, leftMs) => countdown(server, { leftMs }), "at most 86400000"),

  "Ids that the projector reports": onPausedServer(async (server, limit) => {
    const { screenToken } = await server.get("event");
    async function report(length) {
      const { body } = await server.request(
        "PUT",
        "playhead",
        { match: null, round: 0, from: text(length) },
        screenToken,
      );
      if (body.error) throw new Error(body.error);
    }
    await tryEdge(limit, report, "at most 200", 16_000);
  }),

  Seed: requestEdge((server, length) => order(server, { seed: text(length) }), "at most 200", 8e6),
  "Rounds of a match": requestEdge((server, rounds) => order(server, { rounds }), "at most 100000"),
  "Rounds of all seats together": requestEdge(
    (server, turns) => order(server, { players: Array(8).fill("greedy"), rounds: Math.ceil(turns / 8) }),
    "50000 rounds at most",
    800_000,
  ),
  "Any time on the clock": requestEdge((server, deadlineMs) => order(server, { deadlineMs }), "at most 3600000"),

  "Matches in play for a ladder, practice or exhibition match to start": roomFor("low", 0),
  "Hand-ins and `--bot` bots in play": roomFor("high", 1),
  "Those bots in play for a ladder match to start": roomFor("low", 1),
  "Challenges in play": roomFor("challenge", 0),
  "Bots that the server runs for challenges": roomFor("challenge", 1),

  "Open challenges in the event": onPausedServer(async (server, limit) => {
    const bots = await Promise.all(names(limit / 4).map((name) => jsonBot(server, name)));
    const challenge = (at) => server.post("me/maze/challenges", { opponent: "greedy" }, bots[at % bots.length].token);
    await tryFilling(limit, challenge, "429");
  }),
};
