import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, vi } from "vitest";
import { onThread } from "../../../server/http/hand-ins/on-thread.ts";
import { zipOf } from "../../../server/http/hand-ins/zip-stream.ts";
import { scratch, startNode } from "../../support/cli.ts";
import { spawnServer } from "../../support/server.ts";
import { command, expectRefusal, IDLE, many, names, onServer, text, tokenOf, tryEdge } from "../edges.ts";
import { writeWideZip } from "../zips.ts";

const PLAY_ZIP = "match maze --sandbox --bot bot.zip --rounds 1";

const uploadEdge = (filesOf, cause, far) =>
  onServer(async (server, limit) => {
    const token = await tokenOf(server, "ada");
    const upload = (size) => server.post("me/maze/versions", { files: { "bot.ts": IDLE, ...filesOf(size) } }, token);
    await tryEdge(limit, upload, cause, far);
  });

export const HAND_INS = {
  "Size of a hand-in": uploadEdge((bytes) => ({ "data.txt": text(bytes - IDLE.length) }), "limit of 16 MB", 35e6),
  "Files in a hand-in": uploadEdge(
    (count) => Object.fromEntries(many(count - 1, (at) => [`${at}.txt`, ""])),
    "limit of 2,000",
    90_000,
  ),
  "Path of a file": uploadEdge((bytes) => ({ [text(bytes)]: "" }), "limit of 255 bytes", 1e7),

  async "Size of a hand-in's zip"(limit) {
    const cwd = scratch();
    function play(bytes) {
      writeWideZip(join(cwd, "bot.zip"), { "bot.ts": IDLE }, bytes);
      return command(PLAY_ZIP, cwd);
    }
    await tryEdge(limit, play, "larger than the limit", 4e9);
  },

  async "Entries in a hand-in's zip"(limit) {
    const [cwd, date, bytes] = [scratch(), new Date(), new Uint8Array()];
    async function play(count) {
      const junk = many(count - 1, (at) => ({ path: `.git/${at}/`, date, bytes }));
      writeFileSync(
        join(cwd, "bot.zip"),
        await buffer(zipOf([{ path: "bot.ts", date, bytes: Buffer.from(IDLE) }, ...junk])),
      );
      await command(PLAY_ZIP, cwd);
    }
    await tryEdge(limit, play, "more entries than the limit", limit * 2);
  },

  async "Time for the server to unpack a zip"(limit) {
    const read = () => onThread("readHandIn", "versions", Buffer.from(JSON.stringify({ source: IDLE })));
    const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(AbortSignal.timeout(0));
    await expectRefusal(read, "took over 30 s to unpack");
    expect(timeout).toHaveBeenLastCalledWith(limit);
    expect([...(await read()).code.files.keys()]).toEqual(["bot.ts"]);
  },

  // No hand-in needs so many, so below this limit the upload is refused for its form.
  "Values in the JSON of an upload": onServer(async (server, limit) => {
    const token = await tokenOf(server, "ada");
    const upload = (count) => () => server.post("me/maze/versions", { files: Array(count).fill(0) }, token);
    for (const count of [limit + 1, limit * 50]) await expectRefusal(upload(count), "limit of 200,000");
    await expectRefusal(upload(limit - 10), /400 .*files/);
  }),

  // Each version is checked, which is slow, so the first is renumbered as the last but one.
  async "Versions of an entrant"(limit) {
    const first = await spawnServer();
    const token = await tokenOf(first, "ada");
    const upload = (server) => server.post("me/maze/versions", { source: `${IDLE} // ${server === first}` }, token);
    await upload(first);
    await first.kill();
    const renumber = `new (require("libsql"))(process.argv[1]).exec("UPDATE submissions SET version = ${limit - 1}")`;
    await startNode(["-e", renumber, join(first.data, "ringside.db")]).done;
    const server = await first.restart();
    expect((await upload(server)).version).toBe(limit);
    await expectRefusal(() => server.post("me/maze/versions", { source: IDLE }, token), /429 .* 500 versions/);
  },

  "Large hand-ins being checked or downloaded": onServer(async (server, limit) => {
    // All send one buffer and keep no answer, so that the memory which counts is the server's.
    const body = Buffer.from(JSON.stringify({ files: { "bot.ts": IDLE, "data.txt": text(15e6) } }));
    async function upAndDown(name) {
      const [url, token] = [`${server.url}/api/me/maze/versions`, await tokenOf(server, name)];
      const options = { agent: false, headers: { Authorization: `Bearer ${token}` } };
      const [uploaded] = await once(request(url, { ...options, method: "POST" }).end(body), "response");
      expect(uploaded.resume().statusCode).toBe(200);
      const [downloaded] = await once(request(`${url}/1`, options).end(), "response");
      expect(await downloaded.reduce((bytes, { length }) => bytes + length, 0)).toBeGreaterThan(15e6);
    }
    await Promise.all(names(limit * 3).map(upAndDown));
  }),
};
