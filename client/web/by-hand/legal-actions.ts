// What a seat may do, in a game whose renderer has no controls to say so.
import type { ActionFault } from "../../../shared/games/game.ts";
import { listedActions } from "../../../shared/games/listed-actions.ts";
import { knownTo, modelOf } from "../../../shared/games/model.ts";
import { startState } from "../../../shared/match/spec.ts";
import type { PageMatch } from "./page-match.ts";

/** From the game's model, or else all that its schema allows and its rules do not fault. `undefined` if those are too many. */
export function legalActions(match: PageMatch, seat: number): readonly unknown[] | undefined {
  const { simulation } = match;
  const { game, round } = simulation;
  if (game.model)
    return modelOf(game, knownTo(simulation.start("", seat), round, simulation.view(seat), 0)).actions(seat);
  const listed = listedActions(game);
  // A fault might tell what the seat cannot see.
  if (game.hiddenInformation) return listed;
  return listed?.filter((action) => tryOut(match, seat, action)?.faults.every((fault) => fault.seat !== seat));
}

type Tried = { scene: unknown; faults: ActionFault[] };

/** Plays an action in a copy of the match, while the others idle. It gives `undefined` if the rules throw. */
export function tryOut({ simulation, journal }: PageMatch, seat: number, action: unknown): Tried | undefined {
  const { game, spec } = simulation;
  function replayed() {
    const state = startState(game, spec);
    for (const { actions } of journal) game.step(state, actions);
    return state;
  }
  // Cloning is far quicker, but it fails on a state that holds functions or instances.
  for (const copy of [() => simulation.cloneState(), replayed]) {
    try {
      const state = copy();
      const actions = spec.players.map((_, at) => (at === seat ? game.actionSchema.parse(action) : null));
      const { faults = [] } = game.step(state, actions);
      return { faults, scene: game.scene(state) };
    } catch {}
  }
  return undefined;
}
