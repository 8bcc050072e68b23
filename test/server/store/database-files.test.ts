import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { packagePath } from "../../../server/paths.ts";
import { migrations } from "../../../server/store/migrations.ts";
import { Store } from "../../../server/store/store.ts";
import { circler } from "../../support/bots.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { afterCrash } from "../../support/data.ts";
import { testWith } from "../../support/needs.ts";
import { jsonBot, spawnServer, startServer, until } from "../../support/server.ts";

const [MAIN, LOG] = ["ringside.db", "ringside.db-wal"];
const MEGABYTE = "x".repeat(2 ** 20);

/** A copy of a running event, whose last change is only in its log. */
function copyOfEvent(megabytes = 0) {
  const data = scratch();
  const store = new Store(data);
  for (let count = 0; count < megabytes; count++) store.saveSetting(`ballast ${count}`, MEGABYTE);
  store.saveSetting("last", "kept");
  return afterCrash(data);
}

const lastOf = (store) => store.setting("last", () => "lost");

test.each([0, 18])("an event of %i MB that was copied without its log opens only when asked to", (megabytes) => {
  const data = copyOfEvent(megabytes);
  expect(lastOf(new Store(afterCrash(data)))).toBe("kept");
  expect(statSync(join(data, LOG)).size).toBeLessThanOrEqual(4 * 2 ** 20);
  rmSync(join(data, LOG));
  for (const _ of ["first", "second"]) expect(() => new Store(data)).toThrow(`has no ${LOG} beside it`);
  const store = new Store(data, true);
  expect([lastOf(store), store.db.warning]).toEqual(["lost", expect.stringContaining("It opens without them.")]);
  expect(new Store(afterCrash(data)).db.warning).toBeUndefined();
});

test("a full log is moved into the main file only once it has been flushed, which the event loop does not wait for", async () => {
  const data = scratch();
  const store = new Store(data);
  const megabytesOf = (name) => Math.floor(statSync(join(data, name)).size / 2 ** 20);
  for (const total of [6, 12]) {
    for (let count = total - 6; count < total; count++) store.saveSetting(`ballast ${count}`, MEGABYTE);
    expect([megabytesOf(MAIN), megabytesOf(LOG)]).toEqual([total - 6, 6]);
    // A write that changes nothing adds nothing to the log, so it is not the log's size that ends this.
    await until(() => store.db.transaction(() => megabytesOf(MAIN)) === total);
    expect(megabytesOf(LOG)).toBe(4);
  }
});

test("a log that outruns its flush is moved in anyway, and that flush does not count for the next", async () => {
  const data = scratch();
  const store = new Store(data);
  const fill = (from, to) => {
    for (let count = from; count < to; count++) store.saveSetting(`ballast ${count}`, MEGABYTE);
    return Math.floor(statSync(join(data, MAIN)).size / 2 ** 20);
  };
  expect(fill(0, 16)).toBe(16);
  await until(() => !process.getActiveResourcesInfo().includes("FSReqCallback"));
  expect(fill(16, 22)).toBe(16);
});

test("an event whose log another program has moved in is whole", () => {
  const data = copyOfEvent();
  const other = new Libsql(join(data, MAIN));
  other.exec("SELECT * FROM settings");
  other.close();
  expect(readdirSync(data)).toEqual([MAIN]);
  const store = new Store(data);
  expect([lastOf(store), store.db.warning]).toEqual(["kept", undefined]);
});

test("the release's main file is refused alone if it holds nothing yet, and else opens with a warning", () => {
  const data = scratch();
  const release = new Libsql(join(data, MAIN));
  release.exec(`PRAGMA journal_mode = WAL; BEGIN; ${migrations[0]}; PRAGMA user_version = 1; COMMIT`);
  const alone = () => new Store(scratch({ [MAIN]: readFileSync(join(data, MAIN)) }));
  expect(new Store(afterCrash(data)).db.warning).toBeUndefined();
  expect(alone).toThrow(`has no ${LOG} beside it`);
  release.exec("PRAGMA wal_checkpoint");
  expect(alone().db.warning).toContain("If you copied it alone");
});

test.each([
  [{ [MAIN]: "" }, "is empty, so it holds no event"],
  [{ [MAIN]: "", [LOG]: "changes" }, "is empty"],
  [{ [LOG]: "changes" }, `is missing, although its ${LOG} is there`],
  [{ "ringside-backup (1).db": "event" }, "To restore ringside-backup (1).db, rename it"],
])("the folder %j is no new event, and is left as it is", (files, cause) => {
  const data = scratch(files);
  expect(() => new Store(data)).toThrow(cause);
  expect(Object.fromEntries(readdirSync(data).map((name) => [name, readFileSync(join(data, name), "utf8")]))).toEqual(
    files,
  );
});

test("a backup is the event as it was when asked for, whatever is saved meanwhile", async () => {
  const data = copyOfEvent(1);
  const store = new Store(data);
  store.saveSetting("last", "before");
  let file;
  await store.db.backUp(async ({ size, chunks }) => {
    for (let count = 0; count < 6; count++) store.saveSetting("last", `${count}${MEGABYTE}`.replaceAll("x", count));
    expect(() => store.db.backUp()).toThrow("Another backup");
    file = await buffer(chunks);
    expect(file).toHaveLength(size);
  });
  const restored = new Store(scratch({ [MAIN]: file }));
  expect([lastOf(restored), restored.db.value("PRAGMA integrity_check")]).toEqual(["before", "ok"]);

  store.saveSetting("last", "after");
  await until(() => store.db.transaction(() => statSync(join(data, LOG)).size) <= 4 * 2 ** 20);
  const overwritten = afterCrash(data);
  writeFileSync(join(overwritten, MAIN), file);
  expect(() => new Store(overwritten)).toThrow(`is a backup, and the ${LOG} beside it is not its own`);
});

test("a backup from the middle of a match plays on to the same end, and the server keeps its folder", async () => {
  const first = await spawnServer();
  const { token } = await jsonBot(first, "ada", (view, turn) => (turn.round < 10 ? circler(view, turn) : undefined));
  const match = { players: ["ada"], rounds: 20, seed: "2", deadlineMs: 60_000 };
  const id = await first.order(match);
  await until(async () => (await first.get(`matches/${id}`)).round === 10);
  const data = scratch({ [MAIN]: await first.get("backup") });
  const second = await ringside(["serve", "--host", "127.0.0.1", "--port", "0", "--data", first.data]);
  expect(second.stderr).toContain("Another server is using");

  const server = await startServer({ data, settings: null });
  const ada = await jsonBot(server, "ada", circler, { token });
  expect((await ada.next("turn")).round).toBe(10);
  expect((await server.finished(id)).result).toEqual((await server.finished(await server.order(match))).result);
});

testWith("prlimit")("a start on a full disk says what to do, and loses nothing", () => {
  for (const [data, last] of [
    [scratch(), "lost"],
    [copyOfEvent(), "kept"],
  ]) {
    const serve = [packagePath("dist/server/commands/main.js"), "serve", "--host", "127.0.0.1", "--port", "0"];
    const run = spawnSync("prlimit", ["--fsize=1", process.execPath, ...serve, "--data", data], { timeout: 60_000 });
    expect([run.status, `${run.stderr}`]).toEqual([
      2,
      `ringside: The disk that holds ${data} is full or failing. Make room, and start again: nothing is lost.\n`,
    ]);
    expect(lastOf(new Store(data))).toBe(last);
  }
});
