import { GameError } from "../../../shared/games/failure.ts";

/** A match that goes on for this many times its game's own limit on rounds is taken to have no end. */
const OVERRUN = 2;

/** For a match that is about to play this round. */
export function checkEnding(round: number, roundLimit: number): void {
  if (round >= OVERRUN * roundLimit) {
    throw new GameError(`outcome() is still null after ${OVERRUN * roundLimit} rounds, far past roundLimit().`);
  }
}
