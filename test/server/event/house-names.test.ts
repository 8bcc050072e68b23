// An entrant may have had a house bot's name before that bot existed.
import { expect, test } from "vitest";
import { Catalog } from "../../../server/games/catalog.ts";
import { eventWith } from "../../support/challenges.ts";

const today = await Catalog.load([], "maze");
const { searcher, ...released } = today.pack("maze").bots;
const before = new Catalog([{ ...today.pack("maze"), bots: released }]);

async function upgradedEvent() {
  const event = await eventWith({ handIns: ["Searcher", "ada"], catalog: before });
  return event.restart({ catalog: today });
}

const seatsOf = (event, id) => {
  const { players, bots } = event.match(id);
  return players.map((name, seat) => `${name}: ${bots[seat].kind}`);
};

test("the name means the entrant, and the house bot is named apart", async () => {
  const event = await upgradedEvent();
  const id = event.order("searcher", "searcher (house)", "searcher (house)");
  expect(seatsOf(event, id)).toEqual(["Searcher: submitted", "searcher (house): house", "searcher (house) 2: house"]);
  expect(seatsOf(event, await event.challenge("ada", "searcher"))).toEqual(["ada: submitted", "Searcher: submitted"]);
});

test("the boss is the house bot, even for that entrant", async () => {
  const event = await upgradedEvent();
  const id = await event.attempt("Searcher", "searcher");
  expect(seatsOf(event, id)).toEqual(["Searcher: submitted", "searcher (house): house"]);
});

test("a tournament has the entrant, and one that is seeded from it keeps the two apart", async () => {
  const event = await upgradedEvent();
  const kindsIn = (id) =>
    event.store.tournaments
      .list()
      .find((one) => one.id === id)
      .players.map(({ kind }) => kind);
  expect(kindsIn(await event.startTournament({ format: "round-robin" }))).toEqual(["submitted", "submitted"]);
  await event.time.pass();
  await event.playOut("ada");
  const first = await event.startTournament({ format: "round-robin", entrants: ["searcher", "searcher (house)"] });
  await event.time.pass();
  await event.playOut("searcher (house)");
  expect(kindsIn(await event.startTournament({ format: "round-robin", seeding: first }))).toEqual([
    "house",
    "submitted",
  ]);
});

test("the entrant connects with its token, and can be renamed and named back, but a new event refuses the name", async () => {
  const event = await upgradedEvent();
  await event.connect("Searcher");
  event.commands.renameEntrant("searcher", "Sam");
  expect(seatsOf(event, event.order("searcher"))).toEqual(["searcher: house"]);
  expect(event.commands.renameEntrant("Sam", "searcher")).toBe("searcher");
  await expect(eventWith({ handIns: ["searcher"] })).rejects.toThrow("is a house bot's name");
});
