import { expect, test, vi } from "vitest";
import { Catalog } from "../../../server/games/catalog.ts";
import { ORGANISER, startEvent } from "../../support/event.ts";

const ROYALE = { game: "royale", rounds: 77, deadlineMs: 321 };

test("--game counts when it changes, and the same command again changes nothing", () => {
  const first = startEvent();
  first.commands.startWithGame("maze");
  first.commands.changeSettings(ROYALE);
  const { commands, queries } = first.restart().restart();
  commands.startWithGame("maze");
  expect(queries.event(ORGANISER)).toMatchObject(ROYALE);
  commands.startWithGame("zombies");
  expect(queries.event(ORGANISER)).toMatchObject({ game: "zombies", rounds: null });
});

test("an event that kept no --game loses no terms to it, but one that was started without it takes it", () => {
  const upgraded = startEvent({ settings: ROYALE });
  upgraded.commands.startWithGame("maze");
  expect(upgraded.queries.event(ORGANISER)).toMatchObject(ROYALE);

  const { commands, queries } = startEvent();
  commands.startWithGame(undefined);
  commands.changeSettings(ROYALE);
  commands.startWithGame("maze");
  expect(queries.event(ORGANISER).game).toBe("maze");
});

test("the event's game and terms outlast a start without that game", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const catalog = await Catalog.load();
  const without = startEvent({ settings: ROYALE }).restart({ catalog: new Catalog(catalog.versions.slice(0, 1)) });
  without.commands.changeSettings({ title: "Finals" });
  expect(without.restart({ catalog }).queries.event(ORGANISER)).toMatchObject({ ...ROYALE, title: "Finals" });
});

test("a match keeps its own pause and pace, which can be changed while it waits for its bots", async () => {
  const first = startEvent();
  await first.connect("ada", "bo");
  const [paused, slow] = [first.order("ada"), first.order("bo")];
  first.commands.paceMatch(paused, { paused: true });
  first.commands.changeSettings({ tickMs: 700 });

  const event = first.restart();
  expect(event.match(paused)).toMatchObject({ pause: "The organiser paused play.", pace: { paused: true } });
  event.commands.paceMatch(slow, { tickMs: 900 });
  await event.connect("ada", "bo");
  expect(event.playing().map(({ pace }) => pace)).toEqual([
    { paused: true, tickMs: 700 },
    { paused: false, tickMs: 900 },
  ]);
});
