import { InputError } from "../errors.ts";
import type { Game } from "../games/game.ts";
import { checkInput } from "../input.ts";
import type { JournalEntry } from "../match/journal.ts";
import { type MatchResult, resultSchema } from "../match/result.ts";
import { Simulation } from "../match/simulation.ts";
import { specify } from "../match/spec.ts";
import type { Frame } from "../protocol/frame.ts";
import type { Replay } from "./file.ts";
import { frameOf, type LastRound } from "./frames.ts";

/** A replay's match before its first round. A file is trusted no more than a request for a match. */
export function simulationOf(game: Game, { spec }: Replay): Simulation {
  if (spec.rulesVersion !== game.version) {
    throw new InputError(
      `The replay was played under version ${spec.rulesVersion} of the rules of ${game.name}, and this Ringside has version ${game.version}.`,
    );
  }
  return new Simulation(game, specify(game, spec));
}

/** Plays the journal, yielding after each round. Throws an `InputError` that names the first round that differs. */
export function* resimulate(simulation: Simulation, { journal, result }: Replay): Generator<LastRound> {
  for (const entry of journal) {
    if (simulation.result()) throw differs(entry.round, "the match was already over");
    checkActions(simulation.game, entry);
    const played = { entry, ...simulation.play(entry) };
    const digest = simulation.digest();
    if (digest !== entry.digest) throw differs(entry.round, `its actions lead to state ${digest}, not ${entry.digest}`);
    yield played;
  }
  const reached = simulation.result();
  if (!reached) throw differs(simulation.round, "the replay ends there, but the match goes on");
  if (canonical(reached) !== canonical(result)) {
    throw new InputError("The replay does not verify: its rounds lead to another result than the one it states.");
  }
}

export function* framesOf(simulation: Simulation, replay: Replay): Generator<Frame> {
  yield frameOf(simulation);
  for (const played of resimulate(simulation, replay)) yield frameOf(simulation, played);
}

function checkActions(game: Game, { round, actions }: JournalEntry): void {
  for (const [seat, action] of actions.entries()) {
    const checked = action === null ? undefined : checkInput(game.actionSchema, action, `seat ${seat}'s action`);
    if (checked?.ok === false) throw differs(round, checked.message.slice(0, -1));
  }
}

const differs = (round: number, cause: string) =>
  new InputError(`The replay does not verify: round ${round} differs (${cause}).`);

const canonical = (result: MatchResult) => JSON.stringify(resultSchema.parse(result));
