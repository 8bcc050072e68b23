import { readFileSync } from "node:fs";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { packagePath } from "../../../../server/paths.ts";
import { migrate, migrations } from "../../../../server/store/migrations.ts";
import { PROGRAMS_KEPT } from "../../../../server/store/programs.ts";
import { CLI, scratch, start } from "../../../support/cli.ts";
import { startEvent } from "../../../support/event.ts";
import { testWith } from "../../../support/needs.ts";
import { startProxy } from "../../../support/proxy.ts";
import { jsonBot, openSocket, startServer, until } from "../../../support/server.ts";

const SOURCE = 'export default { act: () => "UP" };';
const nonceOf = (program) => program.padEnd(16, "-");

async function adaOn(server) {
  const { token } = await server.post("entrants", { name: "ada" }, null);
  const ada = {
    token,
    server,
    submit: () => ada.server.post("me/maze/versions", { source: SOURCE }, token),
    plays: async () => (await ada.server.get("me", token)).bots.map(({ kind, version }) => version ?? kind)[0],
    /** `welcome`, or the code of the refusal. The laptop then goes to sleep. */
    async hello(program, game = "maze") {
      const bot = await openSocket(ada.server);
      bot.send({ type: "hello", name: "ada", game, token, nonce: program && nonceOf(program) });
      const { code, type } = await Promise.race([bot.next("welcome"), bot.next("error")]);
      bot.socket.terminate();
      return code ?? type;
    },
  };
  return ada;
}

test("a program from before a submission is told that it is replaced, every time and after a restart", async () => {
  const ada = await adaOn(await startServer());
  expect(await ada.hello("asleep")).toBe("welcome");
  const awake = await jsonBot(ada.server, "ada", undefined, { token: ada.token, nonce: nonceOf("awake") });
  await ada.submit();
  expect(await awake.next("error")).toMatchObject({ code: "replaced", message: expect.stringContaining("version 1") });
  for (const program of ["asleep", "awake", "asleep"]) expect(await ada.hello(program)).toBe("replaced");
  await ada.server.kill();
  ada.server = await ada.server.restart();
  expect(await ada.hello("asleep")).toBe("replaced");
  expect(await ada.plays()).toBe(1);
  expect(await ada.hello("asleep", "royale")).toBe("welcome");
});

test("a fresh program takes over and reconnects, until the next submission, and so does one with no nonce", async () => {
  const ada = await adaOn(await startServer());
  await ada.hello("first");
  await ada.submit();
  expect([await ada.hello("second"), await ada.hello("second"), await ada.plays()]).toEqual([
    "welcome",
    "welcome",
    "remote",
  ]);
  expect(await ada.hello("first")).toBe("replaced");
  await ada.submit();
  expect([await ada.hello("first"), await ada.hello("second"), await ada.plays()]).toEqual(["replaced", "replaced", 2]);
  expect([await ada.hello(undefined), await ada.plays()]).toEqual(["welcome", "remote"]);
});

test("a submission that is refused, or a trial, replaces no program", async () => {
  const ada = await adaOn(await startServer());
  await ada.hello("only");
  expect((await ada.server.request("POST", "me/maze/versions", { source: "(" }, ada.token)).status).toBe(400);
  await ada.server.post("me/maze/trials", { source: SOURCE }, ada.token);
  expect(await ada.hello("only")).toBe("welcome");
});

test("the help board does not hold a laptop's faults against the submission that replaces it", async () => {
  const ada = await adaOn(await startServer());
  await jsonBot(ada.server, "ada", () => "NONSENSE", { token: ada.token });
  await ada.server.finished(await ada.server.order({ players: ["ada", "random"], rounds: 10, map: "small" }));
  expect(await ada.server.get("help")).toMatchObject([{ state: "failing" }]);
  await ada.submit();
  expect(await ada.server.get("help")).toMatchObject([{ state: "not-moved", lastFault: null }]);
});

test("only a bot's latest programs are remembered", () => {
  const { db, programs } = startEvent().store;
  db.transaction(() => {
    programs.save("2:maze", "another's", 3);
    for (let at = 0; at <= PROGRAMS_KEPT; at++) programs.save("1:maze", `${at}`, 3);
  });
  expect(["0", "1"].map((program) => programs.versionBefore("1:maze", program))).toEqual([undefined, 3]);
  expect(programs.versionBefore("2:maze", "another's")).toBe(3);
});

test("a program that connected under format 6 is known after the upgrade", () => {
  const sqlite = new Libsql(":memory:");
  for (const step of migrations.slice(0, 6)) typeof step === "string" ? sqlite.exec(step) : step(sqlite);
  sqlite.exec(`
    INSERT INTO entrants (id, name) VALUES (12, 'ada');
    INSERT INTO submissions (entrant, game, version, at) VALUES (12, 'maze', 2, ''), (12, 'royale', 5, '');
    INSERT INTO tempos VALUES ('12:maze', '{"fingerprint":"abc"}'), ('12:royale', '{}');`);
  migrate(sqlite, 6);
  expect(sqlite.prepare("SELECT bot, fingerprint, version FROM programs").raw().all()).toEqual([["12:maze", "abc", 2]]);
});

const starter = (file) => readFileSync(packagePath(`client/starters/python/${file}`));
const PROGRAMS = {
  connect: (url) => [process.execPath, [CLI, "connect", url, "greedy", "--game", "maze"]],
  python: (url) => ["python3", ["bot.py", url]],
};

for (const [kind, needs] of [
  ["connect", []],
  ["python", ["python3"]],
])
  testWith(...needs)(`${kind}, given a link, stops with a sentence when it wakes after a submission`, async () => {
    const ada = await adaOn(await startServer());
    const proxy = await startProxy(ada.server);
    const link = `${proxy.url}/#token=${ada.token}`;
    const [program, args] = PROGRAMS[kind](link);
    const cwd = scratch({ "bot.py": starter("maze.py"), "ringside.py": starter("ringside.py") });
    const bot = start(program, [...args, "--name", "ada", "--token", link], { cwd, env: { RINGSIDE_HOME: scratch() } });
    await bot.waitFor(/Connected as ada/);
    proxy.setDown(true);
    await until(async () => !(await ada.server.get("me", ada.token)).connected);
    await ada.submit();
    proxy.setDown(false);
    expect(await bot.done).toMatchObject({ code: 2, stderr: expect.stringContaining("Start the program again") });
    expect(await ada.plays()).toBe(1);
  });
