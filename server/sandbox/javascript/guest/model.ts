// What the sandbox loads with a game's rules, once a bot asks for its model.
import type { Game } from "../../../../shared/games/game.ts";
import { knownTo, modelOf } from "../../../../shared/games/model.ts";
import type { ModelMaker } from "./bot-runner.ts";

export const makerFor =
  (game: Game): ModelMaker =>
  (...turn) =>
    modelOf(game, knownTo(...turn));

/** For `createRandom`, which hashes its seed. QuickJS has none, and the bot gets none. */
export class TextEncoder {
  encode(text: string): Uint8Array {
    return Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0));
  }
}
