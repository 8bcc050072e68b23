import { callGame, GameError } from "../../../shared/games/failure.ts";
import type { Game } from "../../../shared/games/game.ts";
import { checkAnswerPart } from "../../../shared/input.ts";
import type { Judged } from "./journal-quota.ts";
import type { TakenTurn } from "./timekeeper.ts";

/** A match that goes on for this many times its game's own limit on rounds is taken to have no end. */
const OVERRUN = 2;

/** The action that the rules get for a turn: none for a miss, or for an answer that does not fit the game's schema. */
export function judge({ actionSchema }: Game, { receipt, answer }: TakenTurn): Judged {
  if (receipt.status !== "ok" || answer?.action === null) return { action: null, receipt };
  const checked = callGame("actionSchema", () => checkAnswerPart(actionSchema, answer?.action, "action"));
  if (checked.ok) return { action: checked.value, receipt };
  return { action: null, receipt: { ...receipt, status: "invalid", fault: checked.message } };
}

/** For a match that is about to play this round. */
export function checkEnding(round: number, roundLimit: number): void {
  if (round >= OVERRUN * roundLimit) {
    throw new GameError(`outcome() is still null after ${OVERRUN * roundLimit} rounds, far past roundLimit().`);
  }
}
