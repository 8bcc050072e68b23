import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { TurnReaders } from "../../../server/watch/turn-readers.ts";
import { ORGANISER, until } from "../../support/server.ts";
import { expectRefusal, IDLE, many, onServer, requestEdge, text, tokenOf, tryEdge } from "../edges.ts";
import { expectTimeout } from "./connections.ts";

function begin({ url }, route, token, headers) {
  const [method, path] = route.split(" ");
  const sent = request(`${url}/api/${path}`, {
    ...{ method, agent: false },
    headers: { Connection: "keep-alive", ...(token && { Authorization: `Bearer ${token}` }), ...headers },
  });
  onTestFinished(() => sent.destroy());
  return sent.on("error", () => {});
}

async function succeed(sent) {
  const [response] = await once(sent, "response");
  const body = await buffer(response);
  if (response.statusCode >= 400) throw new Error(`${response.statusCode} ${body}`);
}

/** A sound body, with spaces after it up to the size. */
const bodyEdge = (route, body, tokenFor) =>
  onServer(async (server, limit) => {
    const token = await tokenFor(server);
    const send = (bytes) =>
      succeed(begin(server, route, token).end(Buffer.alloc(bytes, " ").fill(body, 0, body.length)));
    await tryEdge(limit, send, /413 .*larger than the limit/, 2e8);
  });

const entrant = (server) => tokenOf(server, "ada");

/** Asks for a backup that is larger than the sockets' buffers, and reads none of it. */
async function stallBackup(server) {
  const files = { "bot.ts": IDLE, "net.bin": { base64: randomBytes(15e6).toString("base64") } };
  await server.post("me/maze/versions", { files }, await entrant(server));
  await once(begin(server, "GET backup", ORGANISER).end(), "response");
}

export const REQUESTS = {
  "Address and headers of a request": onServer(async (server, limit) => {
    const send = (bytes) => succeed(begin(server, "GET health", null, { Filler: text(bytes) }).end());
    for (const bytes of [limit, limit * 3]) await expectRefusal(() => send(bytes), "431");
    await send(limit - 200);
  }),

  "Body from a visitor or the projector": bodyEdge("POST entrants", '{"name":"ada"}', () => null),
  "Body from an entrant": bodyEdge("PATCH me", '{"challenges":true}', entrant),
  "Body from the organiser": bodyEdge("PATCH event", "{}", () => ORGANISER),
  "Body of a hand-in": bodyEdge("POST me/maze/versions", JSON.stringify({ source: IDLE }), entrant),

  "Stall in the upload or download of a hand-in": onServer(async (server, limit) => {
    const token = await entrant(server);
    const upload = begin(server, "POST me/maze/versions", token, { "Content-Length": 1e6 });
    upload.write("{");
    await expectTimeout(limit, () => once(upload, "error"));
    await server.post("me/maze/versions", { source: IDLE }, token);
  }),

  "Stall in the download of a backup or of all hand-ins": onServer(async (server, limit) => {
    await stallBackup(server);
    await expectTimeout(limit, () => until(async () => (await server.request("GET", "backup")).status === 200));
  }),

  "Backups being downloaded": onServer(async (server) => {
    await stallBackup(server);
    await expectRefusal(() => server.get("backup"), "409");
  }),

  "Matches in one answer of `matches`": requestEdge(
    (server, count) => server.get(`matches?limit=${count}`),
    "at most 1000",
  ),

  "Rounds in one answer of `turns`": onServer(async (server, limit) => {
    const { id } = await server.finished(await server.order({ players: ["random"], seed: "1", rounds: limit * 5 }));
    for (const to of [limit, limit + 1, 1e9])
      expect(await server.get(`matches/${id}/turns?to=${to}`)).toHaveLength(limit);
  }),

  async "Requests for `turns` that are waiting"(limit) {
    const readers = new TurnReaders();
    const read = () => readers.read({ rounds: () => 1 }, {}, { from: 0, to: 1 }, () => true);
    const answers = await Promise.all(many(limit * 100, () => read().catch(({ code }) => code)));
    expect([answers.indexOf("too-many"), await read()]).toEqual([limit, "[]"]);
  },
};
