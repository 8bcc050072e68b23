import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { packagePath } from "../../../server/paths.ts";
import { circler } from "../../support/bots.ts";
import { redisTest, startCluster } from "../../support/cluster.ts";
import { jsonBot, ORGANISER, openSocket, spawnServer, startServer } from "../../support/server.ts";

const ALL = ["stranger", "entrant", "screen", "organiser"];

/** Who may use each route. */
const ROUTES = {
  "GET /health": ALL,
  "GET /games": ALL,
  "GET /games/:game/sample": ALL,
  "GET /games/:game/schemas": ALL,
  "GET /starters": ALL,
  "GET /changes": ALL,
  "POST /news": ALL,
  "GET /event": ALL,
  "GET /ladder/:game": ALL,
  "GET /me": ALL,
  "GET /entrants": ALL,
  "POST /entrants": ALL,
  "GET /matches": ALL,
  "GET /matches/:id": ALL,
  "GET /matches/:id/replay": ALL,
  "GET /matches/:id/notes": ALL,
  "GET /matches/:id/failures": ALL,
  "GET /matches/:id/turns": ALL,
  "GET /matches/:id/header": ALL,
  "GET /matches/:id/frames": ALL,
  "POST /matches/:id/watch": ALL,
  "GET /tournaments": ALL,
  "GET /tournaments/:id": ALL,
  "GET /tournaments/:id/standings.csv": ALL,
  "GET /tournaments/:id/standings.json": ALL,
  "GET /tournaments/:id/cross-table": ALL,
  "GET /picks": ALL,
  "GET /picks/:tournament": ALL,
  "GET /matches/:id/split": ALL,
  "PUT /picks/:tournament": ALL,
  "DELETE /pickers/:key": ALL,
  "GET /playhead": ALL,
  "PUT /playhead": ["screen"],
  "GET /time": ALL,
  "GET /upcoming": ALL,
  "GET /maps": ALL,
  "GET /maps/:id": ALL,
  "GET /me/:game/hand-in": ["entrant"],
  "GET /me/token-hashes": ["entrant"],
  "GET /me/:game/versions": ["entrant"],
  "GET /me/:game/versions/:version": ["entrant"],
  "POST /me/:game/versions": ["entrant"],
  "POST /me/:game/trials": ["entrant"],
  "GET /me/:game/challenges": ["entrant"],
  "POST /me/:game/challenges": ["entrant"],
  "POST /me/:game/attempts": ["entrant"],
  "PATCH /me": ["entrant"],
  "GET /me/:game/results": ["entrant"],
  "GET /me/:game/results/matches": ["entrant"],
  "GET /screen": ["screen", "organiser"],
  "GET /matches/:id/form": ["screen", "organiser"],
  "POST /matches/:id/shown": ["screen", "organiser"],
};

/** Outside `/api`, there is only what anyone may read. */
const PAGES = ["/screen", "/watch", "/assets/:name"];

/** What a worker answers by itself, or by asking `serve` for a seat. It passes on every other GET, and nothing else. */
const ON_A_WORKER = ["GET /health", "GET /changes", "POST /news", "POST /matches/:id/watch"];

/** Where a client's messages are read. The last test of this file tries `/bot` and the seats in rooms. */
const LISTENERS = [
  "commands/match/workbench/live-page.ts new WebSocketServer(",
  "event/lobby/bot-endpoint.ts new WebSocketServer(",
  "match/match-room.ts onMessageBytes(MESSAGE",
  "match/match-room.ts onMessageBytes(READY",
  'net/room.ts onMessage("*"',
];

const SOURCES = readdirSync(packagePath("server"), { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => [file.replaceAll(sep, "/"), readFileSync(packagePath(`server/${file}`), "utf8")]);

/** Read from the source, so that a new route is the organiser's alone until it is listed above. */
function declaredRoutes(place = "http/routes/") {
  const declared = SOURCES.filter(([file]) => file.startsWith(place)).flatMap(([, source]) => [
    ...source.matchAll(/\.(get|post|put|patch|delete|all)(?:<.*?>)?\(\s*"(\/[^"]*)"/g),
  ]);
  return declared.map(([, method, path]) => `${method.toUpperCase()} ${path}`);
}

/** The token of each role, on a server whose join code is `otter`. */
async function withRoles(server) {
  const { token } = await jsonBot(server, "ada", circler, { code: "otter" });
  const { screenToken } = await server.get("event");
  return { stranger: undefined, entrant: token, screen: screenToken, organiser: ORGANISER };
}

/** The roles that get none of these statuses. */
async function admittedTo(url, route, tokens, refusals = [401, 403]) {
  const [method, path] = route.replace(":game", "maze").replace(/:\w+/g, "none").split(" ");
  const admitted = [];
  for (const role of ALL) {
    const headers = tokens[role] ? { Authorization: `Bearer ${tokens[role]}` } : {};
    // A token in the address or in a cookie counts for nothing.
    const response = await fetch(`${url}${path}?token=${ORGANISER}`, {
      method,
      headers: { ...headers, Cookie: `token=${ORGANISER}` },
      redirect: "manual",
    });
    await response.body?.cancel();
    expect(response.status, `${route} as ${role}`).toBeLessThan(500);
    if (!refusals.includes(response.status)) admitted.push(role);
  }
  return admitted;
}

test("no route is declared, and no message is read, but where this file looks", () => {
  const routers = SOURCES.filter(([, source]) => /\b(Router|express)\(\)/.test(source)).map(([file]) => file);
  expect(routers.filter((file) => !file.startsWith("http/routes/"))).toEqual(["http/app.ts", "http/worker/app.ts"]);
  expect(declaredRoutes("http/app.ts")).toEqual(PAGES.map((path) => `GET ${path}`));
  expect(
    declaredRoutes("http/worker/")
      .map((route) => route.replace("/api", ""))
      .sort(),
  ).toEqual([...ON_A_WORKER, "GET /me", "GET /{*path}"].sort());
  const listeners = SOURCES.flatMap(([file, source]) =>
    (source.match(/new WebSocketServer\(|\bonMessage\w*\([^,]+/g) ?? []).map((call) => `${file} ${call}`),
  );
  expect(listeners.sort()).toEqual(LISTENERS);
});

test("each route admits just those whose it is, and no token is ever printed", async () => {
  const server = await spawnServer({ args: ["--join-code", "otter"] });
  const tokens = await withRoles(server);
  const { entrant: token, screen: screenToken } = tokens;
  const routes = declaredRoutes();
  expect(routes).toEqual(expect.arrayContaining([...Object.keys(ROUTES), "POST /matches", "DELETE /entrants/:name"]));

  for (const route of routes)
    expect(await admittedTo(`${server.url}/api`, route, tokens), route).toEqual(ROUTES[route] ?? ["organiser"]);
  for (const path of ["/", "/screen", "/watch", "/docs", "/ringside.mjs"]) {
    expect(await admittedTo(server.url, `GET ${path}`, tokens, [401, 403, 404]), path).toEqual(ALL);
    expect(await admittedTo(server.url, `POST ${path}`, tokens, [404]), path).toEqual([]);
  }

  const known = async (role) => JSON.stringify(await server.get("event", tokens[role] ?? null));
  for (const role of ["stranger", "entrant"]) expect(await known(role)).not.toMatch(new RegExp(`otter|${screenToken}`));
  const kept = readdirSync(server.data).map((name) => readFileSync(join(server.data, name), "latin1"));
  const { stdout, stderr } = server.process.output;
  expect([stdout, stderr, ...kept].join()).not.toMatch(new RegExp(`${token}|${screenToken}|${ORGANISER}`));
});

redisTest("a worker shows what a stranger may see, and takes no token and no change", async () => {
  const { server, workers } = await startCluster({ workers: 1, args: ["--join-code", "otter"] });
  const tokens = await withRoles(server);
  for (const route of declaredRoutes()) {
    const isShown =
      ON_A_WORKER.includes(route) || (route.startsWith("GET") && ROUTES[route] === ALL && route !== "GET /me");
    const expected = ["GET /health", "GET /changes"].includes(route) ? ALL : isShown ? ["stranger"] : [];
    expect(await admittedTo(`${workers[0].url}/api`, route, tokens, [401, 403, 421]), route).toEqual(expected);
  }
  await expect(openSocket(workers[0])).rejects.toThrow("Unexpected server response");
});

test("an entrant's code and notes are its own", async () => {
  const server = await startServer();
  const [ada, bo] = await Promise.all(
    ["ada", "bo"].map(async (name) => (await server.post("entrants", { name }, null)).token),
  );
  const source = 'export default { act(_, { debug }) { debug("my plan \\u0000"); return "UP"; } }; // \0 小林';
  await server.post("me/maze/versions", { source }, ada);
  expect((await server.get("me/maze/versions/1", ada)).source).toBe(source);
  expect([
    await server.get("me/maze/versions", bo),
    (await server.request("GET", "me/maze/versions/1", undefined, bo)).status,
  ]).toEqual([[], 404]);

  await server.patch("event", { rounds: 2 });
  const { id } = await server.finished((await server.post("me/maze/trials", { source }, ada)).id);
  const counts = await Promise.all(
    [ada, bo, null, ORGANISER].map(async (token) => (await server.get(`matches/${id}/notes`, token)).length),
  );
  expect(counts).toEqual([2, 0, 0, 2]);
});

test("a wrong request gets one sentence and a fitting status", async () => {
  const server = await startServer();
  const raw = async (body) => {
    const response = await fetch(`${server.url}/api/entrants`, { method: "POST", body });
    return { status: response.status, body: await response.json() };
  };
  for (const [answer, status, cause] of [
    [raw("{name"), 400, /not a JSON object/],
    [raw(JSON.stringify({ name: "x".repeat(20_000) })), 413, /larger than the limit/],
    [raw(`{"name":${"[".repeat(7000)}${"]".repeat(7000)}}`), 400, /body.name is .* must be text/],
    [server.request("GET", "matches/none"), 404, /no match "none"/],
    [server.request("GET", "nothing"), 404, /no route GET "\/api\/nothing"/],
    [server.request("GET", "matches?limit=0"), 400, /query.limit/],
    [server.request("GET", "me", undefined, "guess"), 401, /does not know that token/],
    [server.request("POST", "matches", { game: "maze", players: ["greedy"], round: 5 }), 400, /no field "round"/],
    [
      server.request("POST", "matches", { game: "zombies", players: ["greedy"] }),
      400,
      /"greedy" is no entrant, and no house bot/,
    ],
    [server.request("POST", "roster", { csv: "name\nada\nADA" }), 400, /ada/i],
  ]) {
    expect(await answer).toEqual({ status, body: { error: expect.stringMatching(cause) } });
  }
  expect(await server.get("entrants")).toEqual([]);
});

test("a socket speaks for a bot only after a hello with its token, and enters a room only with a seat", async () => {
  const server = await startServer();
  const [ada, bo] = [await jsonBot(server, "ada"), await jsonBot(server, "bo")];
  const match = await server.order({ players: ["ada"], rounds: 1, deadlineMs: 60_000 });
  const { id } = await ada.next("turn");
  const { screenToken } = await server.get("event");

  for (const token of [undefined, bo.token, screenToken, ORGANISER]) {
    const other = await openSocket(server);
    for (const message of [
      { id, action: "UP", debug: "forged" },
      { type: "log", text: "forged" },
    ])
      for (const sender of [other, bo]) sender.send(message);
    for (const type of ["mistake", "exit"]) for (const sender of [other, bo]) sender.send({ type, why: "forged" });
    other.send({ type: "hello", name: "ada", game: "maze", token });
    const answer = await Promise.race([other.next("welcome"), other.closed]);
    expect(answer.name).not.toBe("ada");
  }
  ada.send({ id, action: "UP", debug: "her own" });
  await server.finished(match);
  expect(await server.get(`matches/${match}/notes`)).toEqual([{ round: 0, seat: 0, debug: { text: "her own" } }]);

  const { processId, roomId } = (await server.post("news")).reservation;
  const intruder = new WebSocket(`${server.url.replace("http", "ws")}/${processId}/${roomId}?sessionId=guessed`);
  await expect(once(intruder, "open")).rejects.toThrow("Unexpected server response");
});
