import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMATS } from "../../../shared/tournament/formats/traits.ts";
import { startEvent } from "../../support/event.ts";

const RUNS = Number(process.env.TOURNAMENT_RUNS ?? 15);

const scenarios = fc.record({
  count: fc.integer({ min: 2, max: 7 }),
  bestOf: fc.integer({ min: 1, max: 3 }),
  playOffs: fc.integer({ min: 0, max: 1 }),
  waitForGo: fc.boolean(),
  neverCome: fc.uniqueArray(fc.nat(6), { maxLength: 7 }),
  steps: fc.array(
    fc.tuple(
      fc.constantFrom("play", "play", "play", "go", "remove", "leave", "void", "replay", "overturn", "undo", "regret"),
      fc.nat(999),
    ),
    { minLength: 8, maxLength: 30 },
  ),
});

const pick = (items, by) => items[by % items.length];

/** A seat that forfeited may be a removed entrant's, which no overturn can lift. */
const canRule = ({ rulings, result }, kind) =>
  rulings.includes(kind) &&
  !(kind === "overturn" && result.players.length > 2 && result.players.some(({ forfeited }) => forfeited));

/** Runs a tournament to its end, with removals, no-shows and rulings wherever `steps` puts them. */
async function hold(format, { count, neverCome, steps, ...request }) {
  const event = startEvent({ settings: { noShowMs: 0 } });
  const { commands, queries } = event;
  const names = Array.from({ length: count }, (_, at) => `bot ${at}`);
  commands.enterRoster({ csv: names.join("\n") });
  await event.connect(...names.filter((_, at) => !neverCome.includes(at)));
  const id = event.startTournament({
    ...request,
    format,
    entrants: names,
    seed: "any",
    advanceRatio: 2,
    survivalMaps: 2,
  });
  const view = () => queries.tournament(id);
  const removedInTime = new Set();
  const finished = () => event.matches({ status: "finished", limit: 1000 });
  const rule = {
    void: (match) => commands.voidMatch(match.id, "A test."),
    replay: (match) => commands.replayMatch(match.id, "A test."),
    undo: (match) => commands.undoRuling(match.id, "A test."),
    overturn: (match, by) => commands.overturnMatch(match.id, { winner: by % match.players.length, reason: "A test." }),
  };
  const act = {
    play: (by) => pick(event.playing(), by)?.end(pick(pick(event.playing(), by).players, by >> 3)),
    go: () => view().heldStage !== null && commands.startNextStage(id),
    leave: (by) => pick(Object.values(event.bots), by)?.leave(),
    remove(by) {
      const name = pick(queries.entrants(), by)?.name;
      if (!name) return;
      if (view().status === "running") removedInTime.add(name);
      commands.removeEntrant(name);
      expect(view().notReady).not.toContain(name);
    },
    /** A ruling that is undone before anything else is played leaves every result as it was. */
    regret(by) {
      const match = pick(finished(), by);
      if (!match) return;
      commands.changeSettings({ paused: true });
      const results = () => [view().standings, view().champion, finished().map(({ id, result }) => [id, result])];
      const before = results();
      const ranks = () => `${event.match(match.id).result?.players.map(({ rank }) => rank)}`;
      const ranksBefore = ranks();
      if (by % 2 || match.ruling || !canRule(match, "overturn")) rule.void(match);
      else rule.overturn(match, by >> 1);
      if (ranks() !== ranksBefore || event.match(match.id).ruling) rule.undo(match);
      expect(results()).toEqual(before);
      commands.changeSettings({ paused: false });
    },
  };

  for (const [step, by] of steps) {
    if (step in act) await act[step](by);
    else {
      const match = pick(
        event.matches().filter((match) => canRule(match, step)),
        by,
      );
      if (match) rule[step](match, by >> 3);
    }
    await event.time.pass();
  }
  for (let by = 0; view().status === "running"; by += 7) {
    expect(by, "It comes to an end.").toBeLessThan(7000);
    act.go();
    commands.goOn();
    await act.play(by);
    await event.time.pass(250);
  }
  await event.time.pass();
  return { event, id, view: view(), finished: finished(), removedInTime };
}

test.for(FORMATS)("%s keeps its rules through removals, no-shows and rulings at any moment", async (format) => {
  const property = fc.asyncProperty(scenarios, async (scenario) => {
    const { event, id, view, finished, removedInTime } = await hold(format, scenario);
    const { standings, champion, stages } = view;
    const seats = finished.flatMap(({ result }) => result.players);
    const turnedUp = ({ name }) => seats.some((seat) => seat.name === name && !seat.forfeited);
    const neverCame = (row) => !turnedUp(row) && seats.some(({ name }) => name === row.name);
    const worst = (rows) => Math.max(0, ...rows.map(({ rank }) => rank));

    // Exactly the matches that the tournament lists count.
    const listed = stages.flatMap(({ contests }) =>
      contests.flatMap(({ fixtures }) => fixtures.map(({ match }) => match)),
    );
    expect(finished.map((match) => match.id).sort()).toEqual(listed.sort());

    for (const row of standings.filter(neverCame)) expect(row.rank).toBeGreaterThan(worst(standings.filter(turnedUp)));
    const stayed = standings.filter((row) => turnedUp(row) && !row.absence);
    for (const row of standings.filter(({ name }) => removedInTime.has(name))) {
      expect([row.absence, row.rank > worst(stayed)]).toEqual(["removed", true]);
    }

    // In Swiss, whoever is left out of a round is in no later one.
    const fields = stages.map(({ contests }) => contests.flatMap(({ slots }) => slots.map(({ entrant }) => entrant)));
    if (format === "swiss")
      for (const [at, field] of fields.slice(1).entries()) expect(fields[at]).toEqual(expect.arrayContaining(field));

    if (!standings.some(turnedUp)) expect(champion).toBeNull();
    if (champion !== null) {
      expect(standings.filter(({ rank }) => rank === 1)).toMatchObject([{ name: champion }]);
      expect([removedInTime.has(champion), neverCame({ name: champion })]).toEqual([false, false]);
    } else expect(stayed.filter(({ rank }) => rank === 1).length).not.toBe(1);

    expect(event.restart().queries.tournament(id)).toEqual(view);
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS });
});
