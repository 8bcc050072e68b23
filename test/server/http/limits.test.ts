import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonBot, openSocket, QUIET, spawnServer } from "../../support/server.ts";

const names = (count, stem = "bot") => Array.from({ length: count }, (_, at) => `${stem} ${at}`);
const match = (terms) => ["matches", { game: "maze", players: ["greedy"], ...terms }];
const zombiesMap = (text) => match({ game: "zombies", players: ["random"], map: { name: "map.xml", text } });
const tournament = (format, entrants) => ["tournaments", { game: "maze", format, entrants }];

// `npm run limits` tries every limit at its edge.
test("past the main limits comes a refusal with the figure, from a server with little memory", async () => {
  const server = await spawnServer({
    settings: { ...QUIET, paused: true },
    env: { NODE_OPTIONS: "--max-old-space-size=192" },
  });
  const ada = await jsonBot(server, "ada");
  await server.post("roster", { csv: names(1023).join("\n") });

  for (const [cause, [path, body, token]] of [
    ["limit of 16384 bytes", ["entrants", { name: "x".repeat(2 ** 14) }, null]],
    ["limit of 2097152 bytes", ["entrants", { name: "x".repeat(2 ** 21) }, ada.token]],
    ["limit of 37748736", ["me/maze/trials", { source: "x".repeat(36 * 2 ** 20) }, ada.token]],
    ["limit of 200,000", ["me/maze/trials", { files: Array(200_000).fill([]) }, ada.token]],
    ["limit of 8388608 bytes", ["roster", { csv: "x".repeat(2 ** 23) }]],
    ["limit of 16 MB", ["me/maze/versions", { source: " ".repeat(2 ** 24 + 1) }, ada.token]],
    ["longer than 40", ["entrants", { name: "x".repeat(41) }, null]],
    ["room for 1024", ["entrants", { name: "one more" }, null]],
    ["limit of 1024", ["roster", { csv: names(1025).join("\n") }]],
    ["a million characters", ["roster", { csv: "x".repeat(1_000_001) }]],
    ["at most 2097152", zombiesMap("x".repeat(2 ** 21 + 1))],
    ["nested too deeply", zombiesMap("<a>".repeat(100_000))],
    ["201 at most", match({ map: { name: "maze.txt", text: "2".repeat(202) } })],
    ["over 1 MB", match({ map: { name: "maze.txt", text: "2".repeat(1_000_001) } })],
    ["at most 100000", match({ rounds: 100_001 })],
    ["80000 rounds at most", match({ rounds: 80_001, players: Array(5).fill("greedy") })],
    ["at most 3600000", match({ deadlineMs: 3_600_001 })],
    ["at most 128", tournament("round-robin", names(129))],
  ]) {
    const { status, body: answer } = await server.request("POST", path, body, token);
    expect([status < 500, answer.error]).toEqual([true, expect.stringContaining(cause)]);
  }

  ada.send("x".repeat(2 ** 20 + 1));
  expect(await ada.closed).toBe(1009);
  expect([await server.get("matches?purpose=organiser"), server.process.complaints()]).toEqual([[], ""]);
});

const FIELDS = "type id action debug text why name game token code nonce deltas players entrants format seed rounds";
const MORE_FIELDS =
  "map maps options csv source files opponent reason winner ranks paused tickMs seeding top __proto__";
const WORDS = [
  "hello",
  "log",
  "exit",
  "maze",
  "zombies",
  "ada",
  "greedy",
  "swiss",
  "ladder",
  "constructor",
  "\0",
  "\ud800",
];

const { value: anyValue, object: anyObject } = fc.letrec((tie) => ({
  leaf: fc.oneof(fc.constantFrom(...WORDS, null, true, 0, 1, 2, -1, 1e300), fc.jsonValue({ maxDepth: 1 })),
  value: fc.oneof({ maxDepth: 2 }, tie("leaf"), tie("leaf"), fc.array(tie("leaf"), { maxLength: 3 }), tie("object")),
  object: fc.dictionary(fc.constantFrom(...`${FIELDS} ${MORE_FIELDS}`.split(" ")), tie("value"), { maxKeys: 2 }),
}));

test("any JSON on any route or on /bot leaves the server answering, with nothing in its log", async () => {
  const server = await spawnServer();
  const ada = await jsonBot(server, "ada");
  const id = await server.order({ players: ["ada"], deadlineMs: 60_000 });
  await ada.next("turn");
  const newcomer = await openSocket(server);
  for (const [value, fields] of fc.sample(fc.tuple(anyValue, anyObject), { seed: 1, numRuns: 100 })) {
    for (const bot of [ada, newcomer]) bot.send(JSON.stringify(value));
    ada.send({ id: ada.received.findLast(({ type }) => type === "turn").id, action: value, ...fields });
  }

  const sound = [
    ["POST", "entrants", { name: "bo" }],
    ["POST", "roster", { csv: "cy" }],
    ["PATCH", "entrants/ada", {}],
    ["PATCH", "event", { paused: true }],
    ["POST", "matches", { game: "maze", players: ["greedy"] }],
    ["PATCH", `matches/${id}`, {}],
    ["POST", `matches/${id}/overturn`, { reason: "why not" }],
    ["POST", "tournaments/plan", { game: "maze", format: "swiss", entrants: ["ada", "greedy"] }],
    ["POST", "me/maze/trials", {}, ada.token],
  ];
  const requests = fc.sample(fc.tuple(fc.constantFrom(...sound), anyObject), { seed: 1, numRuns: 150 });
  for (const [[method, path, body, token], fields] of requests) {
    const { status } = await server.request(method, path, { ...body, ...fields }, token);
    expect(status, `${method} ${path} ${JSON.stringify(fields)}`).toBeLessThan(500);
  }
  expect([(await server.get("health")).ok, server.process.complaints()]).toEqual([true, ""]);
});
