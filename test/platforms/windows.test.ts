// The commands of docs/first-bot.md, with the Windows builds of Node, Python and Java.
import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, expect, onTestFinished } from "vitest";
import { CLI, ringside } from "../support/cli.ts";
import { startServer } from "../support/server.ts";
import { bootWindows, onDriveZ, windowsTest } from "./wine.ts";

const PROGRAMS = { ringside: ["node", onDriveZ(CLI)] };
const SHORT = "--seed 7 --rounds 20 --deadline 30000";

let booted;
afterAll(async () => (await booted)?.shutDown());

/** A terminal in a new folder. With a server, the folder has these starters, downloaded and unpacked. */
async function openTerminal(server, ...starters) {
  booted ??= bootWindows();
  const windows = await booted;
  const cwd = windows.folder();
  const save = (name, contents) => writeFileSync(join(cwd, name), contents);
  for (const starter of starters) {
    const zip = await (await fetch(`${server.url}/starters/${starter}.zip`)).arrayBuffer();
    for (const [name, bytes] of Object.entries(unzipSync(new Uint8Array(zip)))) save(name.split("/").at(-1), bytes);
  }
  const wordsOf = (line) => line.split(" ").flatMap((word, at) => (at === 0 && PROGRAMS[word]) || word);
  return {
    ...{ cwd, save },
    run: (line) => windows.run(wordsOf(line), cwd),
    start: (line) => windows.start(wordsOf(line), cwd),
  };
}

windowsTest(
  "on Windows, the starters of three languages play, and their replay is the same match on Linux",
  async () => {
    const { cwd, run } = await openTerminal();
    await run("ringside init");
    expect(await run("ringside init --language python")).toContain("\n  py bot.py SERVER");
    expect(await run("ringside init --language java")).toContain("\n  javac Bot.java\n  java Bot SERVER");
    const output = await run(
      `ringside match maze --bot bot.ts --bot bot.py --bot Bot.java ${SHORT} --replay é.ringside`,
    );
    expect(output.match(/^ +\d +bot( \d)? +[1-9]\d*$/gim), output).toHaveLength(3);
    expect(output).not.toContain("faults");

    const onLinux = await ringside(["replay", "verify", "é.ringside"], { cwd });
    expect([onLinux.code, await run("ringside replay verify é.ringside")]).toEqual([0, onLinux.stdout]);
    await run("node ringside.mjs replay export é.ringside");
    expect(readFileSync(join(cwd, "é.html"), "utf8")).toContain('id="replay"');
  },
);

windowsTest("on Windows, the zombies starter in Java plays", async () => {
  const { run } = await openTerminal();
  await run("ringside init zombies --language java");
  const output = await run(`ringside match zombies --bot mybot --bot random ${SHORT}`);
  expect(output).toContain("after 20 rounds");
  expect(output).not.toContain("faults");
});

windowsTest("on Windows, a downloaded starter fetches Python, and its sandbox counts as on Linux", async () => {
  const { cwd, run } = await openTerminal(await startServer(), "maze-typescript", "maze-python");
  const match = "match maze --sandbox --bot bot.ts --bot bot.py --seed 7 --rounds 20";
  const [output, onLinux] = await Promise.all([run(`node ringside.mjs ${match}`), ringside(match.split(" "), { cwd })]);
  expect(onLinux.stdout).toContain("instructions");
  expect(output).toContain(onLinux.stdout);
});

windowsTest("on Windows, a downloaded starter compares two bots, and plays again after a save", async () => {
  const { cwd, run, start, save } = await openTerminal(await startServer(), "maze-typescript");
  save("old.ts", `export default { act: () => "SLEEP" };\r\n`);
  const verdict = await run(`node ringside.mjs compare maze bot.ts old.ts ${SHORT} --sandbox --margin 40 --jobs 2`);
  expect(verdict).toContain("bot is stronger than old");

  const watching = start(`node ringside.mjs match maze --bot old.ts --bot random ${SHORT} --watch`);
  await watching.waitFor(/old +0\n.*Ctrl-C stops/s);
  copyFileSync(join(cwd, "bot.ts"), join(cwd, "old.ts"));
  await watching.waitFor(/old +[1-9]/);
});

windowsTest("on Windows, each language enters a Linux event under one name, whose token is kept", async () => {
  const server = await startServer();
  const { run, start } = await openTerminal(server, "maze-typescript", "maze-python", "maze-java");
  async function scoreOfAda() {
    const id = await server.order({ players: ["ada", "random"], seed: "7", rounds: 20, deadlineMs: 30_000 });
    return (await server.finished(id)).result.players[0].score;
  }
  await run("javac Bot.java");
  for (const line of [
    `node ringside.mjs connect ${server.url} bot.ts --name ada --game maze --watch`,
    `python bot.py ${server.url} --name ada`,
    `java Bot ${server.url} --name ada`,
  ]) {
    const bot = start(line);
    await bot.waitFor(/onnected/);
    expect(await scoreOfAda(), line).toBeGreaterThan(0);
    await bot.waitFor(/#\/matches\/\w+/);
    await bot.kill();
  }
  expect(await run(`node ringside.mjs submit ${server.url} bot.py --name ada --game maze`)).toMatch(/ersion 1/);
  expect(await scoreOfAda()).toBeGreaterThan(0);
});

windowsTest("on Windows, a stuck bot outlives neither its match nor a Ringside that is killed", async () => {
  const { run, start, save } = await openTerminal();
  // The bot holds a socket, which closes only when its process has gone.
  const witness = createServer().listen(0, "127.0.0.1");
  await once(witness, "listening");
  onTestFinished(() => witness.close());
  save(
    "stuck.py",
    `import socket, time\nheld = socket.create_connection(("127.0.0.1", ${witness.address().port}))\ntime.sleep(150)`,
  );
  async function nextBot() {
    const [socket] = await once(witness, "connection");
    return { gone: new Promise((resolve) => socket.on("error", resolve).on("close", resolve).resume()) };
  }

  const [first] = await Promise.all([nextBot(), run("ringside match maze --bot stuck.py --bot random --rounds 1")]);
  await first.gone;

  const match = start(`ringside match maze --bot stuck.py --bot random ${SHORT}`);
  const second = await nextBot();
  await match.kill();
  await second.gone;
});
