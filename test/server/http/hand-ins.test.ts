import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { CODE_LIMIT } from "../../../shared/code/limits.ts";
import { scratch } from "../../support/cli.ts";
import { longTest } from "../../support/needs.ts";
import { QUIET, startServer, until } from "../../support/server.ts";
import { LINK, zipOf } from "../../support/zip.ts";

const BOT = '\uFEFFexport default { act: () => "UP" };\r\n';
const base64 = (bytes) => ({ base64: Buffer.from(bytes).toString("base64") });

async function withEntrant(name = "ada") {
  const server = await startServer({ settings: { ...QUIET, rounds: 1 } });
  const { token } = await server.post("entrants", { name }, null);
  return { server, token, submit: (body) => server.request("POST", "me/maze/versions", body, token) };
}

test("files, a zip and source each come back as they were handed in, and play", async () => {
  const { server, token, submit } = await withEntrant();
  const files = { ["__proto__"]: base64([0, 255]), "bot.ts": BOT, "data/empty": "" };
  const zip = zipOf({ "mine\\bot.ts": BOT, "mine\\notes.txt": "é", "__MACOSX/._mine": "" });
  const bytes = Buffer.byteLength(BOT);
  expect((await submit({ files })).body).toEqual({
    version: 1,
    at: expect.any(String),
    language: "typescript",
    bytes: bytes + 2,
  });
  await submit({ files: { "mine.zip": base64(zip) } });
  await submit({ source: BOT });

  const kept = await Promise.all([1, 2, 3].map((version) => server.get(`me/maze/versions/${version}`, token)));
  expect(kept.map((one) => JSON.stringify(one.files))).toEqual(
    [files, { "bot.ts": BOT, "notes.txt": "é" }, { "bot.ts": BOT }].map((one) => JSON.stringify(one)),
  );
  expect(kept[1]).toMatchObject({ version: 2, entry: "bot.ts", language: "typescript", source: BOT });
  expect((await server.get("me/maze/versions", token)).map((one) => one.bytes)).toEqual([bytes, bytes + 2, bytes + 2]);
  const { id } = await server.post("me/maze/trials", { files, opponent: "greedy" }, token);
  expect((await server.finished(id)).result.players[0].faults).toMatchObject({ late: 0, invalid: 0 });
});

test("what is no hand-in is refused with its cause, from the thread too", async () => {
  const { server, token, submit } = await withEntrant();
  const zipped = (files) => ({ files: { "bot.zip": base64(zipOf(files)) } });
  for (const [body, error] of [
    [{}, 'The body must have either "files" or "source".'],
    [{ source: BOT, files: {} }, 'The body must have either "files" or "source".'],
    [{ source: BOT, opponent: "greedy" }, 'body has no field "opponent".'],
    [{ files: { "../bot.ts": BOT } }, `The path "../bot.ts" climbs out of the bot's folder.`],
    [zipped({ "bot.ts": ["/etc/passwd", LINK] }), '"bot.ts" is a link; put the file itself in its place.'],
  ]) {
    expect(await submit(body)).toEqual({ status: 400, body: { error } });
  }
  expect((await submit(zipped({ "bot.ts": BOT, "a.ts": Buffer.from("\uFEFFa", "utf16le") }))).body).toEqual({
    error: expect.stringMatching(/^a\.ts: the file is not UTF-8/),
    problems: [{ file: "a.ts", message: expect.any(String) }],
  });
  expect(await server.get("me/maze/versions", token)).toEqual([]);
});

longTest("the largest hand-in comes back whole from a backup", async () => {
  const { server, token, submit } = await withEntrant();
  const files = { "bot.ts": BOT, "net.bin": base64(randomBytes(CODE_LIMIT - Buffer.byteLength(BOT))) };
  expect((await submit({ files })).body.bytes).toBe(CODE_LIMIT);
  const restored = await startServer({ data: scratch({ "ringside.db": await server.get("backup") }), settings: null });
  const kept = await restored.get("me/maze/versions/1", token);
  expect(kept.files["net.bin"].base64 === files["net.bin"].base64).toBe(true);
});

test("uploads that stand still hold up no other hand-in, and can be made again when they are given up", async () => {
  const { server, submit } = await withEntrant();
  const stalled = [];
  for (const name of ["bo", "cy", "di", "eve", "flo"]) {
    const { token } = await server.post("entrants", { name }, null);
    const headers = { Authorization: `Bearer ${token}`, "Content-Length": 2 ** 20, Expect: "100-continue" };
    const upload = request(`${server.url}/api/me/maze/versions`, { method: "POST", headers }).on("error", () => {});
    await once(upload, "continue");
    stalled.push({ upload, token });
  }
  const again = await server.request("POST", "me/maze/trials", { source: BOT }, stalled[0].token);
  expect(again).toEqual({ status: 429, body: { error: "Your last hand-in is still being checked." } });
  expect((await submit({ source: BOT })).body.version).toBe(1);

  expect((await submit({ files: { "bot.ts": BOT, "book.txt": "x".repeat(2 ** 19) } })).body.version).toBe(2);
  for (const { upload } of stalled) upload.destroy();
  for (const { token } of stalled)
    await until(async () => (await server.request("POST", "me/maze/trials", {}, token)).status === 400);
});

test.for([
  ["small", (body) => [body, {}]],
  ["large", (body) => [body + " ".repeat(2 ** 19), {}]],
  ["gzipped", (body) => [gzipSync(body), { "Content-Encoding": "gzip" }]],
])("a %s upload has the time of its last byte, however early it was opened", async ([, encode]) => {
  const { server, token } = await withEntrant();
  const [body, given] = encode(JSON.stringify({ source: BOT }));
  const headers = { ...given, Authorization: `Bearer ${token}`, "Content-Length": Buffer.byteLength(body) };
  const upload = request(`${server.url}/api/me/maze/versions`, {
    method: "POST",
    headers: { ...headers, Expect: "100-continue" },
  });
  await once(upload, "continue");
  const opened = Date.now();
  await until(() => Date.now() > opened);
  const [response] = await once(upload.end(body), "response");
  expect(Date.parse((await json(response)).at)).toBeGreaterThan(opened);
});
