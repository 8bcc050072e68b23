import { callGame } from "../../../shared/games/failure.ts";
import type { Game } from "../../../shared/games/game.ts";
import { rangeOf } from "../../../shared/games/listed-actions.ts";
import { knownTo, modelOf } from "../../../shared/games/model.ts";
import type { Start } from "../../../shared/protocol/bot.ts";
import { schemasOf } from "../../games/json-schemas.ts";
import type { GamePack } from "../../games/pack.ts";
import type { Arrays } from "./games/index.ts";

/** All that a seat is sent. */
type Seen = { start: Start; view: unknown; hasTurn: boolean };

/** Actions that are a range of whole numbers, which learning libraries call Discrete. */
export type NumberedActions = {
  first: number;
  count: number;
  /** Writes a byte for each action at `at`, where all is 0. */
  mask?(seat: Seen, round: number, into: Uint8Array, at: number): void;
};

/** A wider range is a quantity, and no list to choose from. */
const MOST_ACTIONS = 1_000_000;

/** `undefined` for a game whose actions are plain JSON. */
export function numberedActionsOf(pack: GamePack, arrays: Arrays | undefined): NumberedActions | undefined {
  if (arrays) {
    const count = arrays.layout.actions;
    return { first: 0, count, mask: ({ view, start }, _, into, at) => arrays.mask(view, start.setup, into, at) };
  }
  const schema = schemasOf(pack).action;
  if (schema.type !== "integer" || "enum" in schema || "const" in schema) return undefined;
  const range = rangeOf(schema);
  if (range.count > MOST_ACTIONS) return undefined;
  return pack.game.model ? { ...range, mask: maskByModel(pack.game, range) } : range;
}

/** A model can be made only at a turn, so a seat that has none may do nothing. */
function maskByModel(game: Game, { first, count }: NumberedActions): Required<NumberedActions>["mask"] {
  return ({ hasTurn, start, view }, round, into, at) => {
    if (!hasTurn) return;
    const listed = callGame("model", () => modelOf(game, knownTo(start, round, view, 0)).actions(start.seat));
    const mask = into.subarray(at, at + count);
    for (const action of listed) if (typeof action === "number") mask[action - first] = 1;
  };
}
