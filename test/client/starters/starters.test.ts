import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { unzipSync } from "fflate";
import { describe, expect, onTestFinished } from "vitest";
import { NO_FAULTS } from "../../support/bots.ts";
import { ringside, scratch, start } from "../../support/cli.ts";
import { testWith } from "../../support/needs.ts";
import { startProxy } from "../../support/proxy.ts";
import { startServer, until } from "../../support/server.ts";

const PATIENT = { seed: "1", deadlineMs: 30_000 };
/** A JVM that lives for a second gains nothing from its optimising compiler. */
const BRIEF = { JAVA_TOOL_OPTIONS: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData" };
const fetched = async ({ url }, path) => Buffer.from(await (await fetch(`${url}/${path}`)).arrayBuffer());

/** Unpacks a starter's download, and gives a way to run its own command. */
async function download(server, game, language, home = scratch()) {
  const starter = (await server.get("starters")).find((one) => one.game === game && one.language === language);
  const files = unzipSync(await fetched(server, starter.zip));
  for (const { name, url } of starter.files) expect((await fetched(server, url)).equals(files[name])).toBe(true);
  const cwd = scratch(files);
  const steps = starter.command.split(" && ").map((step) => step.split(" "));
  const [program, ...words] = steps.pop();
  for (const [compiler, ...args] of steps)
    execFileSync(compiler, args, { cwd, env: { ...process.env, ...BRIEF }, stdio: "pipe" });
  const run = (url, name, more = [], env = {}) => {
    const args = words.map((word) => ({ SERVER: url, NAME: name })[word] ?? word);
    return start(program, [...args, ...more], { cwd, env: { RINGSIDE_HOME: home, ...env } });
  };
  return { cwd, run, names: Object.keys(files) };
}

for (const [language, program] of [
  ["typescript", "node"],
  ["python", "python3"],
])
  testWith(program)(`the ${language} starters play each game on a server with no fault`, async () => {
    const [server, home] = [await startServer(), scratch()];
    for (const game of ["maze", "royale", "zombies"]) {
      const bot = (await download(server, game, language, home)).run(server.url, `ada ${game}`);
      await bot.waitFor(/Connected as/);
      const terms = { ...PATIENT, rounds: 60, ...(game === "zombies" && { map: { name: "skirmish" } }) };
      const { result } = await server.finished(
        await server.order({ game, players: [`ada ${game}`, "random"], ...terms }),
      );
      expect(result.players[0].faults).toEqual(NO_FAULTS);
      expect(bot.output.stderr).not.toMatch(/Error/);
      if (game === "maze") expect(result.winner).toBe(0);
    }
  });

testWith("javac")("a java starter enters the game that it is for", async () => {
  const server = await startServer();
  await (await download(server, "royale", "java")).run(server.url, "ada", [], BRIEF).waitFor(/Connected as/);
  const { result } = await server.finished(
    await server.order({ game: "royale", players: ["ada", "random"], ...PATIENT }),
  );
  expect([result.winner, result.players[0].faults]).toEqual([0, NO_FAULTS]);
});

testWith("javac")("the java starter for zombies needs only a JDK, and beats random", async () => {
  const server = await startServer();
  const { cwd, run, names } = await download(server, "zombies", "java");
  // Its javac is given one file, and would miss a class that the library names only in a string.
  const isCompiled = (name) => existsSync(join(cwd, "classes", name.replace(/java$/, "class")));
  expect(names.filter((name) => !isCompiled(name) && !name.endsWith("package-info.java"))).toEqual([]);

  const bot = run(server.url, "ada", [], BRIEF);
  await bot.waitFor(/Connected as/);
  const terms = { game: "zombies", map: { name: "skirmish" }, tickMs: 0, ...PATIENT };
  const { result } = await server.finished(await server.order({ players: ["ada", "random"], ...terms }));
  expect(result).toMatchObject({ winner: 0, reason: "destroyed", players: [{ faults: { late: 0, invalid: 0 } }, {}] });
  expect(bot.output.stdout + bot.output.stderr).not.toMatch(/Exception|Error/);
});

describe.for([
  ["python", "python3", "bot.py"],
  ["java", "javac", "java Bot"],
])("the %s helper", ([language, program, local]) => {
  testWith(program, "openssl")("plays locally, and over wss under a prefix through a cut", async () => {
    const server = await startServer({ args: ["--join-code", "otter"] });
    const { cwd, run } = await download(server, "maze", language);
    const args = ["match", "maze", "--bot", local, "--rounds", "30", "--seed", "1", "--deadline", "30000", "--json"];
    const [alone] = JSON.parse((await ringside(args, { cwd, env: BRIEF })).stdout).players;
    expect([alone.faults, alone.score > 0]).toEqual([NO_FAULTS, true]);

    const link = await startProxy(server);
    const { port, env } = await secure(link.port, cwd, language);
    const name = 'Zoe "Z"';
    const first = run(`https://127.0.0.1:${port}/event/`, name, ["--code", "otter"], env);
    await first.waitFor(/Connected as Zoe "Z"/);
    const id = await server.order({ players: [name], ...PATIENT, rounds: 60, tickMs: 30 });
    await until(async () => (await server.get(`matches/${id}`)).round > 2);
    link.setDown(true);
    link.setDown(false);
    await first.waitFor(/Back in/);
    expect((await server.finished(id)).result.players[0].faults).toEqual(NO_FAULTS);
    await first.waitFor(/Result: 1\. Zoe/);
    expect(link.strays).toEqual([]);

    // The saved token needs no join code, and the older bot leaves for good.
    await server.patch(`entrants/${encodeURIComponent(name)}`, { name: "Zed" });
    const second = run(server.url, name.toUpperCase(), [], BRIEF);
    await second.waitFor(/Connected as Zed/);
    expect(await first.done).toMatchObject({ code: 2, stderr: expect.stringMatching(/newer connection.*\n$/) });
    // By the time that it plays, it has saved the token under its new name too.
    await server.order({ players: ["Zed"], ...PATIENT, rounds: 1 });
    await second.waitFor(/Playing/);
    await run(server.url, "zed", [], BRIEF).waitFor(/Connected as Zed/);
    expect(await run(server.url, "bo").done).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^.*code.*\n$/),
    });
  });
});

/** TLS in front of a port, and the environment in which a bot trusts it. */
async function secure(target, cwd, language) {
  const run = (line) =>
    execFileSync(line.split(" ")[0], line.split(" ").slice(1), {
      cwd,
      env: { ...process.env, ...BRIEF },
      stdio: "pipe",
    });
  const subject = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  run(`openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert ${subject}`);
  if (language === "java") run("keytool -importcert -noprompt -file cert -keystore trust -storepass secret");
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(cwd, name)));
  const front = createServer({ key, cert }, (near) => {
    const far = connect(target, "127.0.0.1");
    for (const end of [near, far]) end.on("error", () => near.destroy());
    near.pipe(far).pipe(near);
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void front.close());
  const JAVA_TOOL_OPTIONS = `${BRIEF.JAVA_TOOL_OPTIONS} -Djavax.net.ssl.trustStore=trust -Djavax.net.ssl.trustStorePassword=secret`;
  return { port: front.address().port, env: { SSL_CERT_FILE: "cert", JAVA_TOOL_OPTIONS } };
}
