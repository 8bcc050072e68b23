import type { Game } from "../../shared/games/game.ts";
import { type LiveState, liveShapeOf } from "../../shared/protocol/frame-live.ts";
import { frameShapeOf } from "../../shared/protocol/frame-shape.ts";
import { type Mirror, mirrorOf } from "../../shared/protocol/mirror.ts";
import { SharedEncoding } from "../net/shared-encoding.ts";

const mirrors = new WeakMap<Game, Mirror>();

/** The encoding of a spectator room's state, from this state on. */
export function liveEncodingOf(game: Game, state: LiveState): SharedEncoding<LiveState> {
  if (!mirrors.has(game)) mirrors.set(game, mirrorOf(liveShapeOf(frameShapeOf(game))));
  return new SharedEncoding(mirrors.get(game)!, state);
}
