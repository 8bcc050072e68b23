import { expect, test } from "vitest";
import { jsonBot, ORGANISER, QUIET, startServer, until } from "../../support/server.ts";

test("an author reads the notes of their pieces, their errors and their turns, and nobody else does", async () => {
  const server = await startServer();
  const ada = await jsonBot(server, "ada", (_, { id, round }) => {
    const debug = { text: "all", pieces: { 0: { text: `piece in ${round}` } } };
    ada.send({ id, action: "SLEEP", debug, ...(round % 50 === 7 && { error: { message: "oops" } }) });
  });
  const bo = await server.post("entrants", { name: "bo" }, null);
  const id = await server.order({ players: ["ada", "random"], rounds: 120, deadlineMs: 600_000 });
  await server.finished(id);
  const get = (route, token = ada.token) => server.get(`matches/${id}/${route}`, token);

  const texts = (await get("notes?from=3")).map(({ debug }) => debug.pieces[0].text);
  expect(texts).toEqual(Array.from({ length: 117 }, (_, nth) => `piece in ${nth + 3}`));
  expect(await get("notes?to=1&pieces=false")).toEqual([{ round: 0, seat: 0, debug: { text: "all" } }]);
  const debugOf = async (query) => (await get(`notes?to=1${query}`))[0].debug;
  const pieces = { 0: { text: "piece in 0" } };
  expect(await debugOf("&pieces=true")).toEqual({ text: "all", pieces });
  // As a program reads it that was written before notes had pieces.
  expect(await debugOf("")).toEqual({ text: "all\npiece in 0", dots: [], lines: [], pieces });
  expect(await get("failures?from=8")).toEqual([57, 107].map((round) => ({ round, seat: 0 })));
  expect(await get("turns?from=119&views=false")).toEqual([
    {
      round: 119,
      seats: [{ action: "SLEEP", faults: [] }, null],
      deeds: [expect.objectContaining({ piece: 0, order: "SLEEP", outcome: "done" })],
      hasSecrets: true,
    },
  ]);
  for (const route of ["notes", "failures", "turns"]) expect(await get(route, bo.token)).toEqual([]);
  expect((await server.request("GET", `matches/${id}/turns?from=-1`)).status).toBe(400);
});

const TALKER = (name) => `export default { act(view, { round, debug }) {
  debug({ piece: 0, text: "${name}'s plan" });
  if (round === 1) throw new Error("${name}'s error");
  return "SLEEP";
} };`;

/** Two hand-ins that have secrets, and an entrant that has no seat. */
async function rivals() {
  const server = await startServer({ settings: { ...QUIET, rounds: 3, map: "small", tickMs: 0 } });
  const tokens = { stranger: null, screen: (await server.get("event")).screenToken, organiser: ORGANISER };
  for (const name of ["ada", "bo", "cy"]) tokens[name] = (await server.post("entrants", { name }, null)).token;
  for (const name of ["ada", "bo"]) await server.post("me/maze/versions", { source: TALKER(name) }, tokens[name]);

  /** For each caller, whose notes, errors, turns and deeds it is given, and whether it gets frames and the replay. */
  async function learnt(id) {
    const { players } = await server.get(`matches/${id}`);
    const names = (seats) => [...new Set(seats.map((seat) => players[seat]))].sort().join("+") || "-";
    async function by(token) {
      const ask = (route) => server.request("GET", `matches/${id}/${route}`, undefined, token);
      const [notes, failures, turns, frames, replay] = await Promise.all(
        ["notes", "failures", "turns", "frames?from=0", "replay"].map(ask),
      );
      const seatsOf = (list) => names(list.map(({ seat }) => seat));
      expect(JSON.stringify([turns, frames])).not.toMatch(/'s (plan|error)/);
      return [
        seatsOf(notes.body),
        seatsOf(failures.body),
        names(turns.body.flatMap(({ seats }) => seats.flatMap((turn, seat) => (turn ? seat : [])))),
        seatsOf(turns.body.flatMap(({ deeds }) => deeds)),
        frames.status === 200 ? "frames" : "-",
        replay.status === 200 ? "replay" : "-",
      ].join(" ");
    }
    const rows = Object.entries(tokens).map(async ([caller, token]) => [caller, await by(token)]);
    return Object.fromEntries(await Promise.all(rows));
  }
  return { server, tokens, learnt };
}

/** Of a match whose frames are public. */
const openTo = (replay) => ({
  stranger: `- - - - frames ${replay}`,
  screen: `- - - - frames ${replay}`,
  cy: `- - - - frames ${replay}`,
  ada: `ada ada ada ada frames ${replay}`,
  bo: `bo bo bo bo frames ${replay}`,
  organiser: "ada+bo ada+bo ada+bo ada+bo frames replay",
});

test("of a challenge, and of a match whose seed is sealed, each owner is served only their own", async () => {
  const { server, tokens, learnt } = await rivals();
  const { id } = await server.post("me/maze/challenges", { opponent: "bo" }, tokens.ada);
  await server.finished(id);
  expect(await learnt(id)).toEqual(openTo("replay"));

  await jsonBot(server, "slow");
  await server.order({ players: ["slow"], seed: "shared", deadlineMs: 600_000 });
  const sealed = await server.order({ players: ["ada", "bo"], seed: "shared" });
  await server.finished(sealed);
  expect(await learnt(sealed)).toEqual(openTo("-"));
});

test("of a final that the projector has not shown, an owner has its notes, but no turn and no frame", async () => {
  const { server, tokens, learnt } = await rivals();
  await server.get("screen", tokens.screen);
  await server.post("tournaments", { game: "maze", format: "single-elimination", entrants: ["ada", "bo"], bestOf: 1 });
  const { id } = await until(async () => (await server.get("screen", tokens.screen)).due.find(({ result }) => result));
  expect(await learnt(id)).toEqual({
    ...openTo("-"),
    stranger: "- - - - - -",
    cy: "- - - - - -",
    ada: "ada ada - - - -",
    bo: "bo bo - - - -",
  });
  await server.post(`matches/${id}/shown`, {}, tokens.screen);
  expect(await learnt(id)).toMatchObject({ ada: expect.stringMatching(/^ada ada ada ada frames/) });
});
