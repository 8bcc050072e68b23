import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../../shared/tournament/formats/traits.ts";
import { planOf } from "../../../shared/tournament/plan.ts";
import { forfeitResult } from "../../../shared/tournament/state.ts";
import { tournamentState } from "../../../shared/tournament/tournament.ts";
import { allDrawn, byScores, chaos, contestsOf, fixturesOf, playOut, specOf } from "../../support/tournament.ts";

const nobodyComes = ({ players }) => forfeitResult(players.length, [...players.keys()]);

describe.each(FORMATS)("%s", (format) => {
  const specs = fc
    .record({
      count: fc.integer({ min: 2, max: 14 }),
      seed: fc.string(),
      seeded: fc.boolean(),
      bestOf: fc.integer({ min: 1, max: 4 }),
      playOffs: fc.integer({ min: 0, max: 2 }),
      advanceRatio: fc.integer({ min: 2, max: 5 }),
    })
    .map(({ count, ...settings }) => specOf(format, count, settings));
  const forAll = (...args) => fc.assert(fc.property(specs, ...args), { seed: 1, numRuns: 15 });

  test("ends within its plan with everyone ranked, and one champion unless nobody comes", () => {
    forAll(fc.constantFrom(chaos, allDrawn, nobodyComes), (spec, decide) => {
      const { standings, stages, results, champion } = playOut(spec, decide);
      const { min, max } = planOf(spec).matches;
      expect(results.size).toBeGreaterThanOrEqual(min);
      expect(results.size).toBeLessThanOrEqual(max);
      expect(standings.map(({ entrant }) => entrant).sort()).toEqual(spec.entrants.toSorted());
      if (decide === nobodyComes) expect(champion).toBeNull();
      else expect([champion, standings[1].rank]).toEqual([standings[0].entrant, 2]);
      expect(standings.every(({ done, figures }) => done && figures.played > 0)).toBe(true);
      expect(stages.every(({ finished }) => finished)).toBe(true);
    });
  });

  test("comes out the same in whatever order its matches end", () => {
    forAll(fc.infiniteStream(fc.nat()), (spec, picks) => {
      const results = new Map();
      for (let state = tournamentState(spec); !state.finished; state = tournamentState(spec, results)) {
        const some = state.ready.filter(() => picks.next().value % 2);
        for (const fixture of [state.ready.at(-1), ...some]) results.set(fixture.key, chaos(fixture));
      }
      expect({ ...tournamentState(spec, results), results }).toEqual(playOut(spec, chaos));
    });
  });

  test("given any subset of its results, asks only for missing ones and reaches the same end", () => {
    forAll(fc.infiniteStream(fc.boolean()), (spec, keeps) => {
      const whole = playOut(spec, chaos);
      const some = new Map([...whole.results].filter(() => keeps.next().value));
      for (const { key } of tournamentState(spec, some).ready)
        expect([whole.results.has(key), some.has(key)]).toEqual([true, false]);
      expect(playOut(spec, chaos, some).standings).toEqual(whole.standings);
    });
  });

  test("lists its stages from the start, and each slot is filled from the contest that it names", () => {
    forAll((spec) => {
      const announced = new Map(contestsOf(tournamentState(spec)).map((contest) => [contest.id, contest]));
      const played = new Map(contestsOf(playOut(spec, chaos)).map((contest) => [contest.id, contest]));
      for (const { id, slots } of played.values()) {
        expect(slots.map(({ from }) => from)).toEqual(announced.get(id).slots.map(({ from }) => from));
        for (const { entrant, from } of slots.filter(({ from }) => from)) {
          const { place } = played.get(from.contest).slots.find((slot) => slot.entrant === entrant);
          expect(place).toBe(from.take === "winner" ? 1 : 2);
        }
      }
    });
  });

  test("takes nothing from the entrants' ids, and keeps seeds out of all but the ready fixtures", () => {
    const spec = specOf(format, 7, { seeded: false, seed: "a secret" });
    const { ready, ...open } = tournamentState(spec);
    const renamed = tournamentState({ ...spec, entrants: spec.entrants.map((id) => `x${8 - id}`) });
    expect(renamed.ready.map(({ key, seed }) => [key, seed])).toEqual(ready.map(({ key, seed }) => [key, seed]));
    for (const seed of [spec.seed, ...ready.map(({ seed }) => seed)]) expect(JSON.stringify(open)).not.toContain(seed);
  });

  test("gives the order of entry no edge", () => {
    const titles = [0, 0, 0];
    for (let seed = 0; seed < 300; seed++) {
      const spec = specOf(format, 3, { seeded: false, seed: `${seed}`, bestOf: 1, survivalMaps: 1 });
      titles[playOut(spec, ({ players }) => byScores(players.map((_, seat) => -seat))).standings[0].entrant - 1]++;
    }
    for (const count of titles) expect(Math.abs(count - 100)).toBeLessThan(30);
  });
});

test("an overturned result drops the matches that followed from it, and leaves the others standing", () => {
  const spec = specOf("single-elimination", 8, { bestOf: 1 });
  const before = playOut(spec);
  const { key, players } = fixturesOf(before).find(({ players }) => players.includes("8"));
  const results = new Map(before.results).set(key, byScores(players.map(Number)));
  const { ready, stages } = tournamentState(spec, results);
  expect(ready.map(({ players }) => players.toSorted())).toEqual([["4", "8"]]);
  expect(stages[1].contests.map(({ winner }) => winner)).toEqual([null, "2"]);
  expect(stages[2].contests[0].slots.map(({ entrant }) => entrant)).toEqual([null, "2"]);

  const replaced = before.stages[1].contests[0].fixtures[0].key;
  const seen = tournamentState(spec, new Map([...before.results].filter(([key]) => key !== replaced))).ready[0].seed;
  expect(ready[0].seed).not.toBe(seen);
});
