import { BotRunner } from "../../client/sdk/bot-runner.ts";
import { Simulation } from "../../shared/match/simulation.ts";
import { specify } from "../../shared/match/spec.ts";

export const OK = { status: "ok", tookMs: 0, allowedMs: 0, bankMs: 0 };

function rethrow(error) {
  throw error;
}

/**
 * Plays SDK bots against each other with no clock. `onRound` sees the simulation after each round.
 * A journal costs a digest a round, so leave it out where only the result counts.
 */
export async function play(game, bots, { seed = "1", options, map, onRound, keepJournal = true } = {}) {
  const spec = specify(game, { players: bots.map((_, seat) => `bot ${seat}`), seed, options, map });
  const simulation = new Simulation(game, spec);
  const players = bots.map((bot, seat) => new BotRunner(bot, simulation.start("test", seat), () => game, rethrow));
  const { deadlineMs, bankMs } = spec.clock;
  const journal = [];
  while (!simulation.result()) {
    const { round } = simulation;
    const actions = [];
    const receipts = [];
    const toMove = simulation.toMove();
    for (const seat of bots.keys()) {
      const out = !toMove.includes(seat);
      const turn = !out && { type: "turn", id: round, round, deadlineMs, bankMs, view: simulation.view(seat) };
      const action = turn ? (await players[seat].answer(turn)).action : null;
      actions.push(action === null ? null : game.actionSchema.parse(action));
      receipts.push(out ? { ...OK, status: "out" } : OK);
    }
    const played = simulation.play({ actions, receipts });
    if (keepJournal) journal.push({ round, actions, receipts, digest: simulation.digest() });
    onRound?.(simulation, played);
  }
  return { spec, journal, result: simulation.result() };
}
