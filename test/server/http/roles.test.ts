import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../../server/paths.ts";
import { circler } from "../../support/bots.ts";
import { jsonBot, ORGANISER, spawnServer, startServer } from "../../support/server.ts";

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

/** Read from the source, so that a new route is the organiser's alone until it is listed above. */
function declaredRoutes() {
  const folder = packagePath("server/http/routes");
  const files = readdirSync(folder).map((name) => join(folder, name));
  const declared = files.flatMap((file) => [
    ...readFileSync(file, "utf8").matchAll(/\.(get|post|put|patch|delete)\(\s*"(\/[^"]*)"/g),
  ]);
  return declared.map(([, method, path]) => `${method.toUpperCase()} ${path}`);
}

test("each route admits just those whose it is, and no token is ever printed", async () => {
  const server = await spawnServer({ args: ["--join-code", "otter"] });
  const { token } = await jsonBot(server, "ada", circler, { code: "otter" });
  const { screenToken } = await server.get("event");
  const tokens = { stranger: undefined, entrant: token, screen: screenToken, organiser: ORGANISER };
  const routes = declaredRoutes();
  expect(routes).toEqual(expect.arrayContaining([...Object.keys(ROUTES), "POST /matches", "DELETE /entrants/:name"]));

  for (const route of routes) {
    const [method, path] = route.replace(":game", "maze").replace(/:\w+/g, "none").split(" ");
    const admitted = [];
    for (const role of ALL) {
      const headers = tokens[role] ? { Authorization: `Bearer ${tokens[role]}` } : {};
      // A token in the address or in a cookie counts for nothing.
      const response = await fetch(`${server.url}/api${path}?token=${ORGANISER}`, {
        method,
        headers: { ...headers, Cookie: `token=${ORGANISER}` },
      });
      await response.body?.cancel();
      expect(response.status, `${route} as ${role}`).toBeLessThan(500);
      if (response.status !== 401 && response.status !== 403) admitted.push(role);
    }
    expect(admitted, route).toEqual(ROUTES[route] ?? ["organiser"]);
  }

  const known = async (role) => JSON.stringify(await server.get("event", tokens[role] ?? null));
  for (const role of ["stranger", "entrant"]) expect(await known(role)).not.toMatch(new RegExp(`otter|${screenToken}`));
  const kept = readdirSync(server.data).map((name) => readFileSync(join(server.data, name), "latin1"));
  const { stdout, stderr } = server.process.output;
  expect([stdout, stderr, ...kept].join()).not.toMatch(new RegExp(`${token}|${screenToken}|${ORGANISER}`));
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
