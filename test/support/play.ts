import { BotRunner } from "../../client/sdk/bot-runner.ts";
import { Simulation } from "../../shared/match/simulation.ts";
import { specify } from "../../shared/match/spec.ts";

const OK = { status: "ok", tookMs: 0, allowedMs: 0, bankMs: 0 };

function rethrow(error) {
  throw error;
}

/** Plays SDK bots against each other with no clock. `onRound` sees the simulation after each round. */
export async function play(game, bots, { seed = "1", options, map, onRound } = {}) {
  const spec = specify(game, { players: bots.map((_, seat) => `bot ${seat}`), seed, options, map });
  const simulation = new Simulation(game, spec);
  const players = bots.map((bot, seat) => new BotRunner(bot, simulation.start("test", seat), rethrow));
  const journal = [];
  while (!simulation.result()) {
    const { round } = simulation;
    const actions = [];
    const receipts = [];
    for (const [seat, { out }] of simulation.standings().entries()) {
      const turn = { type: "turn", id: round, round, ...spec.clock, view: simulation.view(seat) };
      const { action } = out ? { action: null } : await players[seat].answer(turn);
      actions.push(action === null ? null : game.actionSchema.parse(action));
      receipts.push(out ? { ...OK, status: "out" } : OK);
    }
    const played = simulation.play({ actions, receipts });
    journal.push({ round, actions, receipts, digest: simulation.digest() });
    onRound?.(simulation, played);
  }
  return { spec, journal, result: simulation.result() };
}
