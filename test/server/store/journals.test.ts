import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Store } from "../../../server/store/store.ts";
import { scratch } from "../../support/cli.ts";
import { afterCrash } from "../../support/data.ts";

const tailOf = (folder) => join(folder, "ringside.db-rounds");

const entryOf = (round) => ({
  round,
  actions: ['\0 \n " \\ \u2028 \ud800 小林', 1e21, -0.1, { "": null }],
  receipts: [],
  digest: "0",
});
const upTo = (count) => Array.from({ length: count }, (_, round) => entryOf(round));

/** A match whose rounds take no time, so that all but the first go to the tail. */
function playFast(rounds) {
  vi.spyOn(performance, "now").mockReturnValue(1);
  const folder = scratch();
  const store = new Store(folder);
  const { id, number } = store.matches.add(
    { purpose: "organiser", players: [], audience: "live", delayRounds: 1 },
    { game: "maze", rulesVersion: 1, seed: "1" },
  );
  store.matches.update(id, { status: "running" });
  for (const entry of upTo(rounds)) store.journals.append(number, entry, []);
  const inDatabase = () => store.db.value("SELECT count(*) FROM journals");
  return { folder, store, id, number, inDatabase };
}

test("rounds in the tail are read with the others, and outlive a crash", () => {
  const { folder, store, number, inDatabase } = playFast(5);
  expect([inDatabase(), store.journals.length(number)]).toEqual([1, 5]);
  expect([store.journals.entries(number), store.journals.entries(number, 2, 4)]).toEqual([upTo(5), upTo(4).slice(2)]);

  const left = afterCrash(folder);
  appendFileSync(tailOf(left), `${store.eventId} ${number} 5 {"round":5,"act`);
  expect(new Store(left).journals.entries(number)).toEqual(upTo(5));
  expect(new Store(afterCrash(left)).journals.entries(number)).toEqual(upTo(5));
});

test.each([
  [
    "time passes",
    6,
    ({ store, number }) => performance.now.mockReturnValue(100) && store.journals.append(number, entryOf(5), []),
  ],
  [
    "a round has notes",
    6,
    ({ store, number }) => store.journals.append(number, entryOf(5), [{ round: 5, seat: 0, log: "hi" }]),
  ],
  ["anything else is saved", 5, ({ store }) => store.saveSetting("key", 1)],
  ["a change is rehearsed", 5, ({ store }) => store.db.rehearse(() => store.saveSetting("key", 1))],
  ["a backup is made", 5, ({ store }) => store.db.backUp(async () => {})],
])("the database takes the tail when %s", async (_, rounds, act) => {
  const played = playFast(5);
  await act(played);
  expect([played.inDatabase(), readFileSync(tailOf(played.folder), "utf8")]).toEqual([rounds, ""]);
  expect(played.store.journals.entries(played.number)).toEqual(upTo(rounds));
});

test("a round of a transaction that fails is not in the tail either", () => {
  const { store, number } = playFast(5);
  store.db.rehearse(() => {
    for (const round of [5, 6]) store.journals.append(number, entryOf(round), []);
  });
  expect(store.journals.length(number)).toBe(5);
});

test("a tail adds no round twice, none after a gap, and none to a match that is not in play or to another event", () => {
  const { folder, store, id, number } = playFast(5);
  const tail = readFileSync(tailOf(folder), "utf8");
  const lengthWith = (text) => {
    const left = afterCrash(folder);
    writeFileSync(tailOf(left), text);
    return new Store(left).journals.length(number);
  };
  expect(lengthWith(tail.split("\n").toSpliced(1, 1).join("\n"))).toBe(2);
  expect(lengthWith(tail.replaceAll(store.eventId, "another"))).toBe(1);

  store.saveSetting("key", 1);
  expect(lengthWith(tail)).toBe(5);
  for (const status of ["queued", "void"]) {
    store.matches.update(id, { status });
    expect(lengthWith(`${store.eventId} ${number} 5 {}\n`)).toBe(5);
  }
});
