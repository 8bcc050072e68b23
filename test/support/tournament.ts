import { createRandom } from "../../shared/random.ts";
import { ranksOf } from "../../shared/ranks.ts";
import { specifyTournament } from "../../shared/tournament/check.ts";
import { seedOf, tournamentState } from "../../shared/tournament/tournament.ts";

/** Entrants are "1" to the count, seeded in that order. */
export function specOf(format, count, settings = {}) {
  const entrants = Array.from({ length: count }, (_, index) => String(index + 1));
  return specifyTournament({ format, entrants, seeded: true, seed: "test", ...settings });
}

export const byScores = (scores) => ({ scores, ranks: ranksOf(scores, (a, b) => b - a) });

export const favouritesWin = ({ players }) => byScores(players.map((player) => 2000 - Number(player)));

export const allDrawn = ({ players }) => byScores(players.map(() => 0));

/** Wins, draws and forfeits at random, but always the same for a fixture. */
export function chaos({ seed, key, players }) {
  const random = createRandom(seed, key);
  const forfeits = players.map((_, seat) => seat).filter(() => random.next() < 0.1);
  return { ...byScores(players.map(() => random.below(3))), forfeits };
}

export function playOut(spec, decide = favouritesWin, results = new Map(), departures = undefined) {
  for (;;) {
    const state = tournamentState(spec, results, departures);
    if (state.finished) return { ...state, results };
    for (const fixture of state.ready) results.set(fixture.key, decide({ ...fixture, seed: seedOf(spec, fixture) }));
  }
}

export const contestsOf = ({ stages }) => stages.flatMap(({ contests }) => contests);

export const fixturesOf = (state) => contestsOf(state).flatMap(({ fixtures }) => fixtures);

/** Such as "Semi-finals: 1-4 2-3". */
export const drawing = ({ stages }) =>
  stages.map(({ title, contests }) => {
    return `${title}: ${contests.map(({ slots }) => slots.map(({ entrant }) => entrant ?? "?").join("-")).join(" ")}`;
  });

export const ranking = ({ standings }) => standings.map(({ entrant, rank }) => `${rank}:${entrant}`).join(" ");
