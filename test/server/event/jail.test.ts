import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NO_FAULTS, starter } from "../../support/bots.ts";
import { startRingside } from "../../support/cli.ts";
import { startRedis, startWorker } from "../../support/cluster.ts";
import { descendantsOf, jailTest, pythonOnly, stateOf } from "../../support/jail.ts";
import { testWith } from "../../support/needs.ts";
import { spawnServer, startServer, until } from "../../support/server.ts";

const MAZE = starter("python/maze.py");
/** It plays by its memory, and only the jail has NumPy. */
const COUNTING = `import numpy, ringside
def act(view, context):
    context.memory["turns"] = int(numpy.add(context.memory.get("turns", 0), 1))
    return "SLEEP" if context.memory["turns"] == context.round + 1 else "forgot"
ringside.run(act, game="maze")`;

const jailedServer = (args = []) => spawnServer({ args: ["--jail", ...args], env: { PATH: pythonOnly() } });

async function handIn(server, name, files) {
  const { token } = await server.post("entrants", { name }, null);
  return server.request("POST", "me/maze/versions", { files }, token);
}

test("without --jail, Java is refused with the reason, and Python cannot be sent there", async () => {
  const server = await startServer();
  expect((await server.get("event", null)).jail).toEqual({ java: false, python: false });
  expect(await handIn(server, "ada", { "Bot.java": starter("java/maze.java") })).toMatchObject({
    status: 400,
    body: { error: expect.stringMatching(/^Java cannot run in the jail, as the server was started without --jail\./) },
  });
  await expect(server.patch("event", { pythonInJail: true })).rejects.toThrow("without --jail");
  expect((await server.get("event")).pythonInJail).toBe(false);
});

jailTest("a jailed bot dies with the server, waits while there is no jail, and then plays on", async () => {
  const first = await jailedServer();
  expect(first.process.complaints()).toMatch(/^The jail runs Python 3\..*\nJava cannot .* no JDK is installed/);
  expect((await first.get("event", null)).jail).toEqual({ java: false, python: true });
  await handIn(first, "bo", { "bot.py": MAZE });
  await first.patch("event", { pythonInJail: true });
  const { body } = await handIn(first, "cy", { "bot.py": "x = 1\nif x\n" });
  expect(body.problems).toMatchObject([{ file: "bot.py", line: 2 }]);
  expect((await handIn(first, "di", { "bot.py": "import absent" })).body.problems).toMatchObject([{ line: 1 }]);
  expect((await handIn(first, "ada", { "bot.py": COUNTING })).status).toBe(200);
  await first.patch("event", { pythonInJail: false });

  const id = await first.order({ players: ["ada", "random"], rounds: 30, tickMs: 200, deadlineMs: 30_000 });
  await until(async () => (await first.get(`matches/${id}`)).round > 2);
  const family = descendantsOf(first.process.child.pid);
  expect(family.length).toBeGreaterThanOrEqual(3);
  await first.kill();
  await until(() => !family.some(stateOf));

  const second = await first.restart({ args: [] });
  const why = "The bot of ada has to wait. Python cannot run in the jail, as the server was started without --jail.";
  expect(second.process.complaints()).toBe(`${why}\n`);
  await second.patch("event", { noShowMs: 0 });
  const cup = await second.post("tournaments", {
    game: "maze",
    format: "single-elimination",
    entrants: ["ada", "bo"],
    rounds: 3,
    tickMs: 0,
    deadlineMs: 30_000,
  });
  await second.post("event/go-on", {});
  // Bo's version was accepted as counted, and stays so.
  await second.finished(await second.order({ players: ["bo"], rounds: 2 }));
  expect(await second.get(`matches/${id}`)).toMatchObject({ status: "running", pause: why });
  expect(await second.get(`tournaments/${cup.id}`)).toMatchObject({ status: "running", pause: why });
  await second.kill();

  const third = await second.restart({ args: ["--jail"] });
  await third.patch(`matches/${id}`, { tickMs: 0 });
  expect((await third.finished(id)).result.players[0].faults).toEqual(NO_FAULTS);
  await third.tournamentFinished(cup.id);
  const played = await third.get(`matches?tournament=${cup.id}`);
  expect(played.map(({ result }) => result.reason)).not.toContain("forfeit");
});

jailTest("a jail that fails as a match starts voids it, and charges no bot", async () => {
  const path = pythonOnly();
  const server = await spawnServer({ args: ["--jail"], env: { PATH: path } });
  await server.patch("event", { pythonInJail: true });
  await handIn(server, "ada", { "bot.py": MAZE });
  rmSync(join(path, "bwrap"));
  const id = await server.order({ players: ["ada", "random"] });
  const match = await until(() => server.get(`matches/${id}`).then((found) => found.status === "void" && found));
  expect(match).toMatchObject({
    status: "void",
    round: 0,
    ruling: expect.stringMatching(/^A bot could not be started/),
  });
});

testWith(
  "bwrap",
  "python3",
  "redis-server",
)("a jailed match goes only to a worker that has the jail", async () => {
  const redis = await startRedis();
  const server = await jailedServer(["--redis", redis.url]);
  await startWorker(redis);
  await server.patch("event", { pythonInJail: true });
  await handIn(server, "ada", { "bot.py": COUNTING });
  const hosting = async () => {
    const id = await server.order({ players: ["ada"], rounds: 3, tickMs: 3_600_000, deadlineMs: 30_000 });
    const busy = (await server.get("workers")).map(({ matches }) => matches);
    await server.patch(`matches/${id}`, { tickMs: 0 });
    expect((await server.finished(id)).result.players[0].faults).toEqual(NO_FAULTS);
    return busy;
  };
  expect(await hosting()).toEqual([0]);

  const args = ["worker", "--jail", "--redis", redis.url, "--host", "127.0.0.1"];
  await startRingside(args, { env: { PATH: pythonOnly() } }).waitFor(/Working for/);
  expect(await hosting()).toEqual([0, 1]);
});
