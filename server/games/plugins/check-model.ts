import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { InputError } from "../../../shared/errors.ts";
import { callGame } from "../../../shared/games/failure.ts";
import type { Game } from "../../../shared/games/game.ts";
import { knownTo, type Model, modelOf } from "../../../shared/games/model.ts";
import { parseInput } from "../../../shared/input.ts";
import type { Answers, Simulation } from "../../../shared/match/simulation.ts";
import { createRandom } from "../../../shared/random.ts";

/** Enough to leave the empty board behind, and few enough for every start of a command. */
const TRIAL_ROUNDS = 12;

/** Plays the start of a match with actions that the model lists, tries it at each turn, and gives those rounds. */
export function tryModel(game: Game, match: Simulation): Answers[] {
  const rounds: Answers[] = [];
  const random = createRandom("trial", "actions");
  while (match.round < TRIAL_ROUNDS && !match.result()) {
    const actions: unknown[] = match.spec.players.map(() => null);
    for (const seat of match.toMove()) {
      const view = match.view(seat);
      const known = knownTo(match.start("trial", seat), match.round, view, 0);
      const model = callGame("model.imagine()", () => modelOf(game, known));
      callGame("model", () => checkView(model, seat, view));
      const listed = callGame("model.actions()", () => model.actions(seat));
      const sound = parseInput(z.array(game.actionSchema.nullable()), listed, "model.actions()");
      const at = random.below(listed.length);
      actions[seat] = sound[at] ?? null;
      callGame("model", () => checkClone(model, seat, listed[at]));
    }
    const round = { actions, receipts: [] };
    rounds.push(structuredClone(round));
    match.play(round);
  }
  return rounds;
}

/** As a bot would get it. */
const sent = (value: unknown): Record<string, unknown> => JSON.parse(JSON.stringify(value));

function checkView(model: Model, seat: number, view: unknown): void {
  const where = `in round ${model.round}, for seat ${seat}`;
  const [real, imagined] = [sent(view), sent(model.view(seat))];
  if (!isDeepStrictEqual(real, imagined)) {
    const field = Object.keys({ ...real }).find((key) => !isDeepStrictEqual(real[key], imagined[key]));
    const part = field === undefined ? "view" : `view.${field}`;
    throw new InputError(`model.imagine() must give a state with the seat's own view, but ${part} differs ${where}.`);
  }
  if (!model.toMove().includes(seat)) {
    throw new InputError(`model.imagine() must give a state in which the seat has its turn, but does not ${where}.`);
  }
}

function checkClone(model: Model, seat: number, action: unknown): void {
  const picture = (one: Model) => sent([one.view(seat), one.standings(), one.outcome(), one.toMove()]);
  const before = picture(model);
  const copy = cloneOf(model);
  const after = picture(copy.step({ [seat]: action }));
  if (!isDeepStrictEqual(picture(model), before)) {
    throw new InputError("step() changed the original of a clone: model.clone() must copy all that step() changes.");
  }
  if (!isDeepStrictEqual(picture(model.step({ [seat]: action })), after)) {
    throw new InputError(
      "A clone played a round differently from its original: model.clone() must copy all of the state, and step() take all chance from createRandom(seed, …).",
    );
  }
}

function cloneOf(model: Model): Model {
  try {
    return model.clone();
  } catch (error) {
    if ((error as Error).name !== "DataCloneError") throw error;
    throw new InputError("The state holds a function, such as a Random, so the model needs a clone() of its own.");
  }
}
