import { expect, test } from "vitest";
import { javaScriptRuntime } from "../../../../server/sandbox/javascript/runtime.ts";
import { Thread } from "../../../../server/sandbox/thread.ts";
import { MB } from "../../../../shared/sizes.ts";
import { ringside, scratch } from "../../../support/cli.ts";
import { acting, codeFrom } from "../../../support/sandbox.ts";
import { open } from "./support.ts";

const FOLDER = {
  "bot.ts": `import fs, { readFileSync } from "node:fs";
    import { readFile } from "node:fs/promises";
    import path from "path";
    import { fileURLToPath, pathToFileURL } from "node:url";
    import { maze } from "ringside";
    import { a } from "./lib/a";
    import { b } from "./lib/b.js";
    import table from "./data/table.json" with { type: "json" };
    export const own = 5;
    const here = path.dirname(fileURLToPath(import.meta.url));
    const weights = readFileSync(new URL("data/net.bin", import.meta.url));
    const codeOf = (work) => { try { work(); } catch (error) { return error.code; } };
    const found = [
      [a(), b, table, maze.RICE, (await import("./lib/" + "late.mjs")).default],
      [weights.readFloatLE(4), [...new Float32Array(weights.buffer, weights.byteOffset, 2)], weights.toString("hex")],
      await readFile(new URL("./data/é 1.txt", import.meta.url), { encoding: "utf8" }),
      new TextDecoder().decode(readFileSync(pathToFileURL(path.join(here, "data", "é 1.txt")))),
      JSON.parse(readFileSync(path.resolve(import.meta.dirname, "data/table.json"))),
      [fs.readdirSync(new URL("data/", import.meta.url)), fs.statSync(here).isDirectory(), fs.existsSync(here + "/no")],
      [codeOf(() => readFileSync(here + "/no")), codeOf(() => readFileSync(here))],
    ];
    export default { act() { console.log(JSON.stringify(found)); } };`,
  "lib/a.ts": 'import { own } from "../bot.ts"; export const a = (): number => own;',
  "lib/b.ts": `import { readFileSync } from "fs";
    export const b = readFileSync(new URL("../data/table.json", import.meta.url), "utf8");`,
  "lib/late.mjs": "export default 7;",
  "data/table.json": '{"rows":[1]}',
  "data/é 1.txt": "\uFEFFa\0🐭\r\n",
  "data/net.bin": new Uint8Array(Float32Array.of(1.5, -2).buffer),
};

test("a folder imports its own files and reads its own data as it does under Node", async () => {
  const sandbox = open(FOLDER);
  expect(await sandbox.turn()).toMatchObject({ action: null });
  const { stderr } = await ringside("match maze --bot bot.ts --rounds 1".split(" "), { cwd: scratch(FOLDER) });
  expect(stderr).toContain(`[bot] ${sandbox.log}`);
  expect(JSON.parse(sandbox.log)[0]).toEqual([5, '{"rows":[1]}', { rows: [1] }, 2, 7]);
});

test("./ringside.mjs is the SDK", async () => {
  const { turn } = open(`import { maze } from "./ringside.mjs"; ${acting("return maze.RICE;")}`);
  expect((await turn()).action).toBe(2);
});

test("a bot reads nothing else, and writes nothing", async () => {
  const { turn } = open({ "bot.ts": `import fs from "node:fs"; ${acting("fs[view[0]](view[1]);")}`, "a.txt": "" });
  for (const path of [import.meta.filename, `../..${import.meta.filename}`]) {
    expect((await turn(["readFileSync", path])).error).toMatchObject({
      message: expect.stringContaining("ENOENT"),
      line: 2,
    });
  }
  expect((await turn(["writeFileSync", "a.txt"])).error.message).toContain("a submitted bot cannot write files");
});

test.each([
  ["readFileSync('big').length", 16 * MB - 999],
  ["readFileSync('big', 'utf8').length", 16 * MB - 999],
  ["new TextDecoder().decode(readFileSync('big')).length", 16 * MB - 999],
])("data of 16 MB can be read in every turn: %s", async (value, length) => {
  const source = `import { readFileSync } from "node:fs"; ${acting(`return ${value};`)}`;
  const { turn } = open({ "bot.ts": source, big: new Uint8Array(length).fill(65) });
  for (let round = 0; round < 4; round++) expect(await turn()).toMatchObject({ action: length });
});

test("JSON of 16 MB can be imported", async () => {
  const source = `import rows from "./rows.json" with { type: "json" }; ${acting("return rows.length;")}`;
  const { turn } = open({ "bot.ts": source, "rows.json": `\uFEFF${JSON.stringify(Array(1.6e6).fill(-0.12345))}` });
  expect(await turn()).toMatchObject({ action: 1.6e6 });
});

test("memory is claimed before it grows, up to all of its 64 MB", async () => {
  const claims = [];
  const program = await javaScriptRuntime.prepare(codeFrom(acting("return new ArrayBuffer(view).byteLength;")), 60_000);
  const host = { log() {}, claim: async (bytes) => void claims.push(bytes / MB), watchdogMs: 1e6 };
  const thread = new Thread(javaScriptRuntime.thread, program, host);
  const play = (view) => thread.ask({ type: "play", id: 1, news: [], turn: JSON.stringify({ view }), allowed: 1e5 });
  await thread.ask({ type: "load", start: undefined, allowed: 1e6 });
  await play(1000);
  expect(claims).toEqual([16]);
  await play(20 * MB);
  expect((await play(61_400_000)).answer).toContain("61400000");
  expect(claims).toEqual([16, 28, 64]);
  expect((await play(61_800_000)).stop).toMatchObject({ cause: "memory", isFatal: true });
  await thread.close();
});
