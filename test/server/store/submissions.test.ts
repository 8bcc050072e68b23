import { join } from "node:path";
import Libsql from "libsql";
import { expect, test, vi } from "vitest";
import { TRIALS_KEPT } from "../../../server/store/matches.ts";
import { migrations } from "../../../server/store/migrations.ts";
import { Store } from "../../../server/store/store.ts";
import { scratch } from "../../support/cli.ts";
import { startEvent } from "../../support/event.ts";
import { codeFrom } from "../../support/sandbox.ts";

const BOT = 'export default { act: () => "UP" };';
const KB = 1024;

const botWith = (filler, kilobytes) => codeFrom({ "bot.ts": BOT, "net.bin": filler.repeat(kilobytes * KB) });
const storedBytes = ({ db }) => db.value("SELECT coalesce(sum(length(piece)), 0) FROM pieces");

async function eventOf(settings, ...names) {
  const event = startEvent({ settings });
  await event.connect(...names);
  return [event, ...names.map((name) => event.store.entrants.named(name))];
}

test("the release's versions and trials become files, with every character, and equal ones are kept once", () => {
  const data = scratch();
  const release = new Libsql(join(data, "ringside.db"));
  release.exec(`${migrations[0]}; PRAGMA user_version = 1; INSERT INTO entrants VALUES (1, 'ada', 'ada', NULL)`);
  const sources = ["\uFEFF// \0 Мышь 😀\r\n", "", "\uFEFF// \0 Мышь 😀\r\n", "// A trial."];
  for (const [at, source] of sources.entries()) {
    const row = [at + 1, at < 3 ? at + 1 : null, JSON.stringify(source)];
    release.prepare("INSERT INTO submissions VALUES (?, 1, 'maze', ?, 'then', ?)").run(row);
  }
  release.exec("INSERT INTO bots VALUES (1, 'maze', 3)");
  release.close();

  const store = new Store(data);
  expect([1, 2, 3, 4].map((id) => store.submissions.codeOf(id))).toEqual(sources.map(codeFrom));
  const [newest] = store.submissions.versions(store.entrants.get(1), "maze");
  expect(newest).toEqual({ id: 3, version: 3, at: "then", language: "typescript", bytes: 23 });
  expect(storedBytes(store)).toBe(23 + 11);
});

test("equal files are stored once, and at the quota a small change or a higher quota gets an entrant on", async () => {
  const [{ commands, store }, ada, bo] = await eventOf({ quotaMb: 1 }, "ada", "bo");
  await commands.submit(ada, "maze", botWith("a", 900));
  await commands.submit(ada, "royale", botWith("a", 900));
  await commands.submit(bo, "maze", botWith("a", 900));
  await expect(commands.submit(ada, "maze", botWith("b", 300))).rejects.toThrow(
    "Your versions take 0.9 MB of your quota of 1 MB, and this one would add 0.3 MB. Keep its new and changed files",
  );
  expect(storedBytes(store)).toBe(BOT.length + 900 * KB);

  await commands.startTrial(ada, "maze", botWith("b", 300));
  expect((await commands.submit(ada, "maze", botWith("c", 256))).version).toBe(2);
  commands.changeSettings({ quotaMb: 2 });
  expect((await commands.submit(ada, "maze", botWith("b", 300))).version).toBe(3);
});

test("an erased trial frees the files that nothing else has", async () => {
  const [{ commands, store }, ada] = await eventOf({}, "ada");
  await commands.startTrial(ada, "maze", codeFrom({ "bot.ts": BOT, own: "trial", shared: "also a version" }));
  await commands.submit(ada, "maze", codeFrom({ "bot.ts": BOT, book: "also a version" }));
  for (let trial = 0; trial < TRIALS_KEPT; trial++) await commands.startTrial(ada, "maze", codeFrom(BOT));
  expect(storedBytes(store)).toBe(`${BOT}also a version`.length);
});

test("a trial that finds the queue full, or its entrant removed, writes nothing and ends no other", async () => {
  const [event, ada] = await eventOf({ paused: true, map: "small" }, "ada");
  const earlier = await event.commands.startTrial(ada, "maze", codeFrom(BOT));
  const ordered = event.store.matches.get(event.order("greedy"));
  const spec = event.store.matches.specOf(ordered);
  event.store.db.transaction(() => Array.from({ length: 999 }, () => event.store.matches.add(ordered, spec)));
  const run = vi.spyOn(event.store.db, "run");

  await expect(event.commands.startTrial(ada, "maze", botWith("a", 1))).rejects.toMatchObject({ code: "too-many" });
  expect(event.match(earlier).status).toBe("queued");
  const late = event.commands.submit(ada, "maze", botWith("a", 1));
  event.commands.removeEntrant("ada");
  await expect(late).rejects.toMatchObject({ code: "removed" });
  expect(event.store.db.value("SELECT count(*) FROM submissions")).toBe(1);
  expect(run.mock.calls.filter(([sql]) => sql.includes("INTO pieces"))).toEqual([]);
});

test("what was written of a hand-in goes if its commit fails, or after a crash", async () => {
  const [event] = await eventOf({}, "ada");
  const files = [{ path: "net.bin", hash: "any", bytes: new Uint8Array(600 * KB) }];
  let restarted;
  const commit = () => {
    expect(storedBytes(event.store)).toBe(600 * KB);
    restarted = event.restart();
    throw new Error("Refused.");
  };
  await expect(event.store.submissions.withContents(files, commit)).rejects.toThrow("Refused.");
  expect([storedBytes(event.store), storedBytes(restarted.store)]).toEqual([0, 0]);
});
