import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { framesOfChunk } from "../../../shared/protocol/frame-delta.ts";
import { NO_FAULTS } from "../../support/bots.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { redisTest, spectate, startRedis, startWorker } from "../../support/cluster.ts";
import { FAULTY } from "../../support/faulty-game.ts";
import { longTest } from "../../support/needs.ts";
import { jsonBot, spawnServer, until } from "../../support/server.ts";

const threw = (member) => new RegExp(`${member}(\\(\\))? threw on line \\d+ of game\\.js: boom$`);

/** Each fault with the rounds from which it is tried, and its cause. `sandboxed` ones have a submitted bot too. */
const FAULTS = [
  ...["start", "roundLimit"].map((member) => [member, [0], threw(member)]),
  ["setup", [0], threw("setup"), "sandboxed"],
  ...["view", "scene", "step", "standings", "outcome"].map((member) => [member, [0, 5, 7], threw(member)]),
  ["actionSchema", [0, 5], threw("actionSchema")],
  ["digest", [0, 5, 8], threw("digest"), "sandboxed"],
  ["budgetScale", [5], threw("budgetScale"), "sandboxed"],
  ["setup: no object", [0], /setup\(\) is null, but must be an object/],
  ["setup: no JSON", [0], /Writing setup\(\) as JSON threw.*BigInt/],
  ["view: a repeated key", [0, 5], /view\(\)\.units has two members whose id is 1/],
  ["view: no list", [0, 5], /view\(\)\.units is missing, but must be a list/],
  ["scene: a fraction", [0, 8], /scene\(\)\.n69 is 0\.5, but must be a whole number/],
  ["roundLimit: text", [0], /roundLimit\(\) is "ten"/],
  ["budgetScale: no number", [0], /budgetScale\(\) is .*must be a number/, "sandboxed"],
  ["step: nothing", [5], /step\(\) is missing/],
  ["step: a wrong event", [5], /step\(\)\.events\[0\] is 7, but must be text/],
  ["step: a wrong fault", [5], /step\(\)\.faults\[0\]\.seat is 9/],
  ["standings: too few", [0, 8], /standings\(\) is .* must be at least 4 items long/],
  ["outcome: no such winner", [5], /outcome\(\)\.winner is 9/],
  ["outcome: never", [0], /outcome\(\) is still null after 16 rounds/],
  ["digest: a number", [5], /digest\(\) is 7, but must be text/],
];

const threadsOf = ({ child: { pid } }) => (existsSync("/proc") ? readdirSync(`/proc/${pid}/task`).length : 0);

/** `host` is the process in which the matches run. */
async function failInEveryWay(server, host) {
  const plain = await jsonBot(server, "plain", ({ fault }) => fault, { game: "faulty" });
  const [views, heard] = [[], []];
  const act = (view) => void views.push(view);
  await server.connectSdk({ act }, "sdk", {
    game: "faulty",
    onResult: (result) => heard.push({ type: "end", result }),
  });
  const { token } = await server.post("entrants", { name: "sandboxed" }, null);
  await server.post("me/faulty/versions", { source: "export default { act: () => null };" }, token);
  const order = (terms, fourth = "idle") =>
    server.order({ game: "faulty", players: ["plain", "idle", "sdk", fourth], ...terms });
  const endsOf = (messages) => messages.filter(({ type }) => type === "end").map(({ result }) => result.reason);

  // A sound match, whose wide view and numeric enum reach an SDK bot and a spectator exactly.
  const sound = await order({ tickMs: 20 }, "sandboxed");
  const spectator = spectate(server, sound);
  const { result } = await server.finished(sound);
  expect(result.players.map(({ faults }) => faults)).toEqual(Array(4).fill(NO_FAULTS));
  expect(views).toEqual(plain.received.flatMap(({ view }) => view ?? []));
  expect(views[7]).toMatchObject({ n69: 76, heading: 180 });
  expect(await spectator.ended).toMatchObject({ status: "finished" });
  const threads = threadsOf(host);

  const bystander = await jsonBot(server, "bystander");
  const beside = await server.order({ players: ["bystander"], rounds: 1, deadlineMs: 600_000 });
  const cases = FAULTS.flatMap(([fault, rounds, ...rest]) => rounds.map((at) => [{ options: { fault, at } }, ...rest]));
  let count = 1;
  for (const [terms, cause, fourth] of [...cases, [{ map: "broken" }, threw("maps")]]) {
    const id = await order(terms, fourth);
    count++;
    await until(() => [plain.received, heard].every((messages) => endsOf(messages).length === count));
    const match = await server.get(`matches/${id}`, null);
    expect(match, JSON.stringify(terms)).toMatchObject({ status: "void", ruling: expect.stringMatching(cause) });
    await server.process.waitFor(new RegExp(`Match ${id} of faulty is void after ${match.round} rounds?\\. `));
    // What was played before the failure can be watched, and what cannot be says why.
    const header = await server.request("GET", `matches/${id}/header`);
    if (header.status !== 200) expect([header.status, match.round]).toEqual([400, 0]);
    else if (match.round > 0) {
      const frames = framesOfChunk(header.body.header.shape, await server.get(`matches/${id}/frames`));
      expect(frames.at(-1).scene.n69).toBe(69 + match.round);
    }
  }
  for (const messages of [plain.received, heard])
    expect(endsOf(messages)).toEqual(["over", ...Array(count - 1).fill("void")]);

  bystander.send({ id: (await bystander.next("turn")).id, action: "UP" });
  expect((await server.finished(beside)).result.players[0].faults).toEqual(NO_FAULTS);
  expect((await server.finished(await order({}))).result.reason).toBe("over");
  await until(() => threadsOf(host) <= threads);
  const { stderr } = server.process.output;
  expect(stderr.match(/^Match \w+ of faulty is void after/gm)).toHaveLength(count - 1);
  expect(`${stderr}${host.output.stderr}`).not.toMatch(/^\s+at /m);
}

longTest("a game that fails in any way, at any round, harms only its own match", async () => {
  const server = await spawnServer({ args: ["--plugin", scratch(FAULTY)] });
  await failInEveryWay(server, server.process);
});

redisTest("and so it does on a worker", async () => {
  const [redis, plugin] = [await startRedis(), ["--plugin", scratch(FAULTY)]];
  const [server, worker] = await Promise.all([
    spawnServer({ args: ["--redis", redis.url, ...plugin] }),
    startWorker(redis, plugin),
  ]);
  await failInEveryWay(server, worker.process);
  await until(async () => (await server.get("workers")).every(({ matches, sockets }) => matches + sockets === 0));
  expect(await server.get("workers")).toHaveLength(1);
});

test("with no server, the failure is one sentence", async () => {
  const line = "match faulty --plugin . --bot idle --set fault=digest --set at=5";
  const { code, stderr } = await ringside(line.split(" "), { cwd: scratch(FAULTY) });
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/^ringside: digest\(\) threw on line \d+ of game\.js: boom\n$/),
  ]);
});
