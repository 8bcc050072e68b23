import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { atOnce } from "../../../shared/steps.ts";
import { FORMATS } from "../../../shared/tournament/formats/traits.ts";
import { planOf } from "../../../shared/tournament/plan.ts";
import { forfeitResult } from "../../../shared/tournament/state.ts";
import { firstStateInSteps, seedOf, tournamentState } from "../../../shared/tournament/tournament.ts";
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
        for (const fixture of [state.ready.at(-1), ...some])
          results.set(fixture.key, chaos({ ...fixture, seed: seedOf(spec, fixture) }));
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

  test("takes nothing from the entrants' ids, and holds no seed", () => {
    const spec = specOf(format, 7, { seeded: false, seed: "a secret" });
    const renamed = { ...spec, entrants: spec.entrants.map((id) => `x${8 - id}`) };
    const seedsOf = (one) =>
      Object.fromEntries(tournamentState(one).ready.map((fixture) => [fixture.key, seedOf(one, fixture)]));
    expect(seedsOf(renamed)).toEqual(seedsOf(spec));
    for (const seed of [spec.seed, ...Object.values(seedsOf(spec))])
      expect(JSON.stringify(tournamentState(spec))).not.toContain(seed);
  });

  test("is the same whether it is worked out afresh or from the state before", () => {
    const steps = fc.array(fc.tuple(fc.constantFrom("play", "play", "play all", "void", "remove"), fc.nat()), {
      size: "+1",
    });
    forAll(steps, (spec, steps) => {
      const [results, departures] = [new Map(), { gone: [], kept: [] }];
      let state = tournamentState(spec);
      for (const [at, [step, by]] of steps.entries()) {
        const one = (items) => items.slice(by % items.length).slice(0, 1);
        const played = step === "play" ? one(state.ready) : step === "play all" ? state.ready : [];
        const voided = step === "void" ? one([...results.keys()]) : [];
        if (played.length === 0) departures.kept = [...departures.kept, ...state.pairings];
        if (step === "remove") departures.gone.push({ entrant: one(spec.entrants)[0] });
        for (const fixture of played) results.set(fixture.key, chaos({ ...fixture, seed: `${at}` }));
        for (const key of voided) results.delete(key);
        const [before, asItWas] = [state, structuredClone(state.stages)];
        state = tournamentState(spec, results, departures, {
          state,
          changed: [...played.map(({ key }) => key), ...voided],
        });
        expect(state).toEqual(tournamentState(spec, results, departures));
        expect(before.stages).toEqual(asItWas);
      }
    });
  });

  test("has the same outline however many steps that takes", () => {
    const spec = specOf(format, format === "round-robin" ? 40 : 600);
    const steps = [...firstStateInSteps(spec)].length;
    expect([atOnce(firstStateInSteps(spec)), steps > 0]).toEqual([tournamentState(spec), format !== "groups"]);
  });

  test("plays only the contest of a new result again", () => {
    const spec = specOf(format, 64, { bestOf: 3 });
    const { results } = playOut(spec);
    const last = [...results.keys()].at(-1);
    const result = results.get(last);
    results.delete(last);
    const state = tournamentState(spec, results);
    const get = vi.spyOn(results.set(last, result), "get");
    expect(tournamentState(spec, results, undefined, { state, changed: [last] }).finished).toBe(true);
    expect(new Set(get.mock.calls.map(([key]) => key.split(".", 2).join(".")))).toEqual(
      new Set([last.split(".", 2).join(".")]),
    );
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
  const seen = tournamentState(spec, new Map([...before.results].filter(([key]) => key !== replaced))).ready[0];
  expect(seedOf(spec, ready[0])).not.toBe(seedOf(spec, seen));
});
