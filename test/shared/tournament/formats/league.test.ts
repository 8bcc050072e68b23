import fc from "fast-check";
import { expect, test } from "vitest";
import { forfeitResult } from "../../../../shared/tournament/state.ts";
import { tournamentState } from "../../../../shared/tournament/tournament.ts";
import {
  byScores,
  chaos,
  contestsOf,
  drawing,
  fixturesOf,
  playOut,
  ranking,
  specOf,
} from "../../../support/tournament.ts";

/** Byes too. */
const pairingsOf = (state) => contestsOf(state).map(({ slots }) => `${slots.map(({ entrant }) => entrant).sort()}`);

function expectEveryoneOnceARound({ stages }, count) {
  for (const { contests } of stages) {
    const entrants = contests.flatMap(({ slots }) => slots.map(({ entrant }) => entrant));
    expect([entrants.length, new Set(entrants).size]).toEqual([count, count]);
  }
}

test.each([2, 3, 8, 9])("in a round robin of %i all meet once, and have the first seat about equally", (count) => {
  const state = playOut(specOf("round-robin", count, { bestOf: 1 }));
  expectEveryoneOnceARound(state, count);
  expect(new Set(pairingsOf(state)).size).toBe(pairingsOf(state).length);
  expect(fixturesOf(state)).toHaveLength((count * (count - 1)) / 2);
  for (const { entrant } of state.standings) {
    const firsts = fixturesOf(state).filter(({ players }) => players[0] === entrant).length;
    expect(Math.abs(firsts - (count - 1) / 2)).toBeLessThanOrEqual(0.5);
  }
});

test("a round robin's ties go by head to head, and say so", () => {
  const wins = ["21", "13", "14", "32", "24", "43"];
  const state = playOut(specOf("round-robin", 4), ({ players: [a, b] }) =>
    byScores(wins.includes(a + b) ? [1, 0] : [0, 1]),
  );
  expect(ranking(state)).toBe("1:2 2:1 3:4 4:3");
  expect(state.standings.slice(0, 2).map(({ tieBreak }) => tieBreak)).toEqual([
    "Level on points; ahead on head-to-head points.",
    "Level on points; behind on head-to-head points.",
  ]);
});

test("a series that both forfeit is no draw", () => {
  const { standings } = playOut(specOf("round-robin", 2), () => forfeitResult(2, [0, 1]));
  expect(standings.map(({ figures }) => figures.points)).toEqual([0, 0]);
});

test("before the end, those level share a rank", () => {
  expect(ranking(tournamentState(specOf("round-robin", 3)))).toBe("1:1 1:2 1:3");
});

test("swiss sets the upper half of those level against the lower, and gives the bye to the lowest", () => {
  const state = playOut(specOf("swiss", 9));
  expect(pairingsOf(state).slice(0, 10)).toEqual("1,5 2,6 3,7 4,8 9 1,3 2,4 5,9 6,7 8".split(" "));
  expect(state.stages).toHaveLength(4);
  expect(state.standings[0]).toMatchObject({ entrant: "1", figures: { points: 4, opponentsPoints: 2 + 2 + 3 + 2 } });
});

test("swiss pairs a round only when the one before is over", () => {
  expect(drawing(tournamentState(specOf("swiss", 3)))[1]).toBe("Round 2: ?-? ?");
});

test("swiss repeats no pairing and no bye for as many rounds as that is possible", () => {
  const property = fc.property(fc.integer({ min: 2, max: 20 }), fc.nat(), fc.boolean(), (count, pick, isHalf) => {
    const size = count + (count % 2);
    const swissRounds = isHalf ? size / 2 : 1 + (pick % (size - 1));
    const state = playOut(specOf("swiss", count, { swissRounds, bestOf: 1, seed: `${pick}` }), chaos);
    expectEveryoneOnceARound(state, count);
    expect(new Set(pairingsOf(state)).size).toBe(pairingsOf(state).length);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("with more rounds than opponents, swiss spreads the repeats evenly", () => {
  const pairings = pairingsOf(playOut(specOf("swiss", 4, { swissRounds: 6 })));
  expect(pairings.sort()).toEqual("1,2 1,3 1,4 2,3 2,4 3,4".split(" ").flatMap((pair) => [pair, pair]));
});

test("swiss pairs only those who are left, each once a round, and repeats nothing that the round could avoid", () => {
  const canPair = ([first, ...rest], met) =>
    !first ||
    rest.some(
      (other) =>
        !met.has(`${[first, other].sort()}`) &&
        canPair(
          rest.filter((one) => one !== other),
          met,
        ),
    );
  const leaving = fc.uniqueArray(fc.tuple(fc.nat(11), fc.nat(4)), { selector: ([at]) => at, minLength: 1 });
  const property = fc.property(
    fc.integer({ min: 2, max: 12 }),
    fc.integer({ min: 1, max: 8 }),
    leaving,
    (count, swissRounds, left) => {
      const spec = specOf("swiss", count, { swissRounds, bestOf: 1 });
      const departures = left
        .filter(([at]) => at < count)
        .map(([at, stage]) => ({ entrant: `${at + 1}`, stage }))
        .sort((a, b) => a.stage - b.stage);
      // Each leaves when the rounds before its `stage` have begun.
      const sofar = { gone: [], kept: [] };
      for (const { entrant, stage } of departures) {
        sofar.kept = playOut(spec, chaos, new Map(), sofar).pairings.slice(0, stage);
        sofar.gone.push({ entrant });
      }
      const met = new Set();
      playOut(spec, chaos, new Map(), sofar).stages.forEach(({ contests }, round) => {
        const field = spec.entrants.filter(
          (one) => !departures.some(({ entrant, stage }) => entrant === one && stage <= round),
        );
        const pairs = contests.map(({ slots }) => [slots[0].entrant, slots[1]?.entrant ?? "bye"].sort());
        const withBye = field.length % 2 ? [...field, "bye"] : field;
        expect(pairs.flat().sort()).toEqual(withBye.toSorted());
        if (canPair(withBye, met)) expect(pairs.filter((pair) => met.has(`${pair}`))).toEqual([]);
        for (const pair of pairs) met.add(`${pair}`);
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});
