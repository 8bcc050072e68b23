import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { zipOf } from "../../../server/http/hand-ins/zip-stream.ts";
import { readZip } from "../../../shared/code/zip.ts";
import { listZip } from "../../../shared/code/zip-directory.ts";
import { parseRoster } from "../../../shared/roster/roster.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { QUIET, startServer, until } from "../../support/server.ts";

const BOT = 'export default { act: () => "UP" };';
const [PAST, FUTURE] = ["2020-05-17T16:00:00.000Z", "2999-05-17T16:00:00.000Z"];

async function serveClass(names, csv) {
  const server = await startServer({ settings: { ...QUIET, rounds: 2 } });
  const tokens = {};
  for (const name of names) tokens[name] = (await server.post("entrants", { name }, null)).token;
  if (csv) await server.post("roster", { csv });
  const submit = (name, files = { "bot.ts": BOT }) =>
    server.request("POST", "me/maze/versions", { files }, tokens[name]);
  return { server, tokens, submit };
}

/** Sets the due date to now, and resolves once that has passed. */
async function close(server) {
  const { now: dueAt } = await server.get("time", null);
  await server.patch("event", { dueAt });
  await until(() => Date.now() > Date.parse(dueAt));
}

test("an upload waits for no other, and those that are finished late are late", async () => {
  const slow = ["bo", "cy", "di", "eve"];
  const { server, tokens } = await serveClass(["ada", ...slow]);
  await server.patch("event", { dueAt: PAST });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(PAST) });
  onTestFinished(() => vi.useRealTimers());
  const body = JSON.stringify({ files: { "bot.ts": BOT, "book.txt": "x".repeat(2 ** 18) } });
  async function begin(name) {
    const headers = { Authorization: `Bearer ${tokens[name]}`, "Content-Length": body.length, Expect: "100-continue" };
    const upload = request(`${server.url}/api/me/maze/versions`, { method: "POST", headers });
    const status = once(upload, "response").then(([response]) => response.resume().statusCode);
    await once(upload, "continue");
    return { upload, status };
  }
  const holding = await Promise.all(slow.map(begin));
  const prompt = await begin("ada");
  prompt.upload.end(body);
  expect(await prompt.status).toBe(200);
  vi.setSystemTime(Date.parse(PAST) + 1);
  const zip = server.request("GET", "hand-ins.zip");
  for (const { upload } of holding) upload.end(body);
  expect(await Promise.all(holding.map(({ status }) => status))).toEqual([409, 409, 409, 409]);
  expect(readZip((await zip).body).map(([path]) => path)).toEqual(["hand-ins.csv", "ada/book.txt", "ada/bot.ts"]);
});

test("the zip has a folder for each entrant with the version that counts, and a roster of them", async () => {
  const names = ["小林", "a/b", "CON", "idle"];
  const { server, submit } = await serveClass(names, "Name,Version,Id\n小林,A,7\n");
  const [weights, book] = [randomBytes(600_000), "a line\n".repeat(100_000)];
  const files = { "bot.ts": BOT, "data/net.bin": { base64: weights.toString("base64") }, "book.txt": book, empty: "" };
  const [first, second] = [(await submit("小林", files)).body, (await submit("a/b")).body];
  await close(server);
  for (const name of ["a%2Fb", "CON"]) await server.request("PUT", `entrants/${name}/extension`, { dueAt: FUTURE });
  await submit("a/b", { "bot.ts": `${BOT} // late` });
  const third = (await submit("CON")).body;
  expect((await server.request("DELETE", "entrants/a%2Fb/extension")).body).toMatchObject({ counts: second, late: 1 });
  expect((await server.get("entrants/a%2Fb/maze/versions/2")).source).toContain("// late");

  const { body: zip } = await server.request("GET", "hand-ins.zip");
  const folders = listZip(zip).flatMap(({ name }) => (name.endsWith("/") ? name : []));
  expect(folders).toEqual(["小林/", "a_b/", "_CON/", "idle/"]);
  const unpacked = readZip(zip).map(([path, bytes]) => [
    path,
    Buffer.from(bytes).toString(path.endsWith(".bin") ? "hex" : "utf8"),
  ]);
  const { "hand-ins.csv": csv, ...rest } = Object.fromEntries(unpacked);
  expect(rest).toEqual({
    ...{ "小林/bot.ts": BOT, "小林/book.txt": book, "小林/empty": "", "小林/data/net.bin": weights.toString("hex") },
    ...{ "a_b/bot.ts": BOT, "_CON/bot.ts": BOT },
  });
  expect(zip.length).toBeLessThan(weights.length + book.length / 10);
  expect(csv).toContain("name,bot,version,handed in,Version 2,Id\r\n");
  expect(
    parseRoster(csv).entries.map(({ name, bot, details }) => [name, bot, ...details.map(([, value]) => value)]),
  ).toEqual([
    ["小林", "小林", "1", first.at, "A", "7"],
    ["a/b", "a_b", "1", second.at, "", ""],
    ["CON", "_CON", "1", third.at, "", ""],
    ["idle", "idle", "", "", "", ""],
  ]);
  expect((await server.request("GET", "hand-ins.zip?game=chess")).body.error).toMatch(/chess/);
});

test("a zip can have more than 65,535 entries", async () => {
  const files = Array.from({ length: 65_540 }, (_, at) => ({
    path: `${at}/`,
    date: new Date(),
    bytes: new Uint8Array(),
  }));
  const entries = listZip(await buffer(zipOf(files)));
  expect([entries.length, entries.at(-1).name]).toEqual([65_540, "65539/"]);
});

test("submit and connect tell the due time in the user's zone, and submit is refused after it", async () => {
  const { server, tokens } = await serveClass(["ada"]);
  const cwd = scratch({ "bot.ts": BOT });
  const env = { RINGSIDE_HOME: cwd, TZ: "Asia/Tokyo", LC_ALL: "en_GB.UTF-8" };
  const flags = ["--game", "maze", "--name", "ada", "--token", tokens.ada];
  const submit = () => ringside(["submit", server.url, "bot.ts", ...flags], { cwd, env });
  await server.patch("event", { dueAt: PAST });
  expect(await submit()).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/due at .*18 May 2020.*1:00 GMT\+9, so this one is too late/),
  });

  await server.request("PUT", "entrants/ada/extension", { dueAt: FUTURE });
  await server
    .connect("greedy", "ada", { args: ["--token", tokens.ada] })
    .waitFor(/2999.*A connected bot is no hand-in/);
  expect((await submit()).stdout).toMatch(/Your due time is .*18 May 2999.*GMT\+9\. Version 1 counts\.\n/);
});

test("a tournament is planned, set, moved and started over HTTP, and has one id throughout", async () => {
  const { server, submit } = await serveClass(["ada", "bo", "cy"]);
  const wanted = { game: "maze", format: "round-robin", tickMs: 0, startAt: FUTURE };
  expect((await server.post("tournaments/plan", wanted)).entrants).toEqual(["ada", "bo", "cy"]);
  const [{ id }, other] = [await server.post("tournaments", wanted), await server.post("tournaments", wanted)];
  expect((await server.request("DELETE", `upcoming/${other.id}`)).status).toBe(204);
  expect((await server.request("PATCH", `upcoming/${id}`, { startAt: "2998-01-01T12:00" })).body.error).toMatch(
    /with its zone/,
  );
  await server.patch(`upcoming/${id}`, { startAt: "2998-01-01T12:00+01:00" });
  expect(await server.get("upcoming", null)).toMatchObject([{ id, startAt: "2998-01-01T11:00:00.000Z" }]);
  expect([await server.get("tournaments"), (await server.request("GET", `tournaments/${id}`)).status]).toEqual([
    [],
    409,
  ]);
  await Promise.all([submit("ada"), submit("cy")]);
  await server.post(`upcoming/${id}/start`);
  expect((await server.tournamentFinished(id)).standings.map(({ name }) => name).sort()).toEqual(["ada", "cy"]);
});
