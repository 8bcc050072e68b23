import { loadPack } from "../../../server/games/catalog.ts";
import { knownTo, modelOf } from "../../../shared/games/model.ts";
import { Simulation } from "../../../shared/match/simulation.ts";
import { startState } from "../../../shared/match/spec.ts";
import { play } from "../../support/play.ts";
import { playSeat, sourceOf } from "../../support/sandbox.ts";
import { cpuMsOf, percent } from "../contests.ts";
import type { Row } from "../row.ts";

const figure = (count) => Math.round(count).toLocaleString("en");

/** `work` does some, and says how many. A quarter as many runs warm it up. */
async function rateOf(work, runs) {
  for (let run = 0; run < runs / 4; run++) work();
  let count = 0;
  const cpuMs = await cpuMsOf(() => {
    for (let run = 0; run < runs; run++) count += work();
  });
  return (1000 * count) / cpuMs;
}

/** Whole matches of two greedy mice are played again, so a step eats as often as a real one. */
async function speed({ game, bots }): Promise<Row[]> {
  const { spec, journal } = await play(game, [bots.greedy, bots.greedy]);
  const match = new Simulation(game, spec);
  const model = modelOf(game, knownTo(match.start("", 0), 0, match.view(0), 0));
  const first = startState(game, spec);
  const steps = await rateOf(() => {
    const future = model.clone();
    for (const { actions } of journal) future.step(actions);
    return future.round;
  }, 10_000);
  const bare = await rateOf(() => {
    const state = game.model.clone(first);
    for (const { actions } of journal) game.step(state, actions);
    return state.round;
  }, 10_000);
  const kept = [];
  const clones = await rateOf(() => {
    for (let count = 0; count < 1000; count++) kept[count] = model.clone();
    return kept.length;
  }, 2000);
  const copies = await rateOf(() => +!!structuredClone(first), 20_000);
  return [
    {
      work: "search: steps of a maze's model, two mice",
      measured: `${figure(steps)} a second`,
      baseline: `the bare rules ${figure(bare)}`,
      target: "500,000",
      holds: steps >= 500_000,
    },
    {
      work: "search: clones of a maze's model",
      measured: `${figure(clones)} a second`,
      baseline: `structuredClone of its state ${figure(copies)}`,
      target: "100,000",
      holds: clones >= 100_000,
    },
  ];
}

async function budget(): Promise<Row> {
  const source = await sourceOf("maze/searcher.ts");
  const shares = [];
  let same = 0;
  for (let seed = 0; seed < 10; seed++) {
    const [contained, outside] = [
      await playSeat("maze", { source }, ["planner"], { seed: String(seed) }),
      await playSeat("maze", "searcher", ["planner"], { seed: String(seed) }),
    ];
    shares.push(contained.peakShare);
    same += +(contained.result.digest === outside.result.digest);
  }
  return {
    work: "search: searcher in the sandbox, 10 matches against planner",
    measured: `${percent(Math.max(...shares), 1)} of the budget in its costliest turn; ${same} matches as outside`,
    target: "within the budget, and the same play",
    holds: Math.max(...shares) < 1 && same === 10,
  };
}

export default async function searchRows(): Promise<Row[]> {
  return [...(await speed(await loadPack("maze"))), await budget()];
}
