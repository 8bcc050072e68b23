import { once } from "node:events";
import { connect } from "node:net";
import { Client } from "@colyseus/sdk";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CIRCLER_PY, circler, NO_FAULTS, WANDERER_TS } from "../../support/bots.ts";
import { browserTest, openPage } from "../../support/browser.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { pythonTest } from "../../support/needs.ts";
import { jsonBot, ORGANISER, spawnServer, startServer } from "../../support/server.ts";

browserTest(
  "an SDK bot, a Python child and a plain WebSocket play as they do headless, while Chromium watches",
  async () => {
    const server = await startServer();
    const cwd = scratch({ "ada.ts": WANDERER_TS, "bo.py": CIRCLER_PY, "cy.py": CIRCLER_PY });
    const page = await openPage(server.url);
    let showRest;
    const isSeenLive = new Promise((resolve) => (showRest = resolve));
    server.connect("ada.ts", "ada", { cwd });
    server.connect("bo.py", "bo", { cwd });
    await jsonBot(server, "cy", async (view, turn) => (turn.round < 10 || (await isSeenLive)) && circler(view, turn));
    await server.connected("ada", "bo");

    const id = await server.order({ players: ["ada", "bo", "cy"], seed: "11", rounds: 30, deadlineMs: 100_000 });
    await page.locator(`a.tile[href$="${id}"]`).click();
    await page
      .getByText(/^live$/i)
      .first()
      .waitFor();
    await page
      .getByText(/10\s*\/\s*30/)
      .first()
      .waitFor();
    showRest(true);
    await page
      .getByText(/30\s*\/\s*30/)
      .first()
      .waitFor();

    const bots = ["ada.ts", "bo.py", "cy.py"].flatMap((bot) => ["--bot", bot]);
    const headless = await ringside(
      ["match", "maze", ...bots, "--seed", "11", "--rounds", "30", "--deadline", "100000", "--json"],
      { cwd },
    );
    const { result } = await server.finished(id);
    expect(result).toEqual(JSON.parse(headless.stdout));
    for (const { faults } of result.players) expect(faults).toEqual(NO_FAULTS);
  },
);

test("a new server has house bots playing, and keeps the token that it made", async () => {
  const server = await spawnServer({ settings: null, env: { RINGSIDE_ADMIN_TOKEN: "" } });
  const [, token] = await server.process.waitFor(/Organiser +\S+\/#token=(\w+)/);
  expect(server.process.output.stdout).toContain("▄▄▄▄▄");
  expect(await server.get("matches", null)).toMatchObject([{ status: "running", purpose: "exhibition" }]);
  await server.kill();
  expect(await (await server.restart()).get("me", token)).toEqual({ role: "organiser" });
});

test("a second server is refused the folder, and the port", async () => {
  const { data, url } = await startServer();
  const serve = (...flags) => ringside(["serve", "--host", "127.0.0.1", ...flags]);
  expect(await serve("--data", data, "--port", "0")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^ringside: Another server is using .*\n$/),
  });
  expect(await serve("--data", scratch(), "--port", new URL(url).port)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/another program has it/),
  });
});

pythonTest("--bot plays the organiser's own copy under the entrant's name", async () => {
  const file = `${scratch({ "final.py": CIRCLER_PY })}/final.py`;
  const server = await spawnServer({ args: ["--bot", `ada=${file}`] });
  await jsonBot(server, "ada", () => "SLEEP");
  await jsonBot(server, "bo", circler);
  const play = async (name) =>
    (await server.finished(await server.order({ players: [name], seed: "5", rounds: 30, deadlineMs: 60_000 }))).result;
  expect((await play("ada")).digest).toBe((await play("bo")).digest);
});

test("clients cannot make or join rooms, and no other origin is let in", async () => {
  const server = await startServer();
  const client = new Client(server.url);
  for (const room of ["match", "spectators"]) {
    for (const method of ["create", "joinOrCreate", "join", "joinById"])
      await expect(client[method](room)).rejects.toThrow();
  }
  const { headers } = await fetch(`${server.url}/api/matches`, {
    method: "OPTIONS",
    headers: { Origin: "http://other.test" },
  });
  expect(headers.get("access-control-allow-origin")).toBeNull();
  expect((await fetch(server.url)).headers.get("content-security-policy")).toContain("script-src 'self'");
});

test("any bytes on the port leave the server answering, with nothing in its log", async () => {
  const server = await spawnServer();
  const upgrade =
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
  const paths = [
    "/bot",
    "/",
    "//",
    "/a/b?sessionId=c",
    "/a/__proto__?sessionId=x",
    "/a/constructor?sessionId=x",
    "/%",
    "/api/matches/%ff",
    "/../..",
    "/api/entrants",
    "/api/matches?limit[]=x",
  ];
  const headers = [
    "Host: x\r\n",
    "Host: [\r\n",
    `Host: x\r\n${upgrade}`,
    `Host: x\r\nAuthorization: Bearer ${ORGANISER}\r\nContent-Length: 4\r\n`,
  ];
  const anyRequest = fc.tuple(
    fc.constantFrom("GET", "POST"),
    fc.constantFrom(...paths),
    fc.constantFrom(...headers),
    fc.uint8Array({ maxLength: 60 }),
  );
  for (const [method, path, header, rest] of fc.sample(anyRequest, { seed: 1, numRuns: 400 })) {
    const socket = connect(new URL(server.url).port, "127.0.0.1").resume();
    socket.end(Buffer.concat([Buffer.from(`${method} ${path} HTTP/1.1\r\n${header}\r\n`), rest]));
    await once(socket, "close").catch(() => {});
  }
  expect((await server.get("health")).ok).toBe(true);
  expect(server.process.complaints()).toBe("");
});
