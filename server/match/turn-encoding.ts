import type { MapSchema, Schema } from "@colyseus/schema";
import type { Game } from "../../shared/games/game.ts";
import type { Turn } from "../../shared/protocol/bot.ts";
import { classOf, type Mirror, mapOf, mirrorOf } from "../../shared/protocol/mirror.ts";
import { turnShape } from "../../shared/protocol/room.ts";
import { type Shape, shapeOf } from "../../shared/protocol/shape.ts";
import { SharedEncoding } from "../net/shared-encoding.ts";

/** What one SDK bot has of its room's state: its latest turn, which it finds in `turns` under its session. */
export type SeatState = { session: string; turn: Turn } | undefined;

/** `blank` stays without a turn, and gives each newcomer the state from which a new encoding goes on. */
export type TurnCodec = { shape: Shape; blank: SharedEncoding<SeatState>; newEncoding(): SharedEncoding<SeatState> };

const codecs = new WeakMap<Game, TurnCodec>();

export function turnCodecOf(game: Game): TurnCodec {
  if (!codecs.has(game)) {
    const shape = turnShape(shapeOf(game.viewSchema));
    const mirror = stateMirror(mirrorOf(shape));
    const newEncoding = () => new SharedEncoding<SeatState>(mirror, undefined);
    codecs.set(game, { shape, blank: newEncoding(), newEncoding });
  }
  return codecs.get(game)!;
}

function stateMirror(turnMirror: Mirror): Mirror {
  const type = classOf({ turns: mapOf(turnMirror.type) });
  return {
    type,
    write(node = new type(), before: SeatState, state: SeatState) {
      if (!state) return node;
      const { turns } = node as Schema & { turns: MapSchema<unknown> };
      const written = turnMirror.write(turns.get(state.session), before?.turn, state.turn);
      if (!before) turns.set(state.session, written);
      return node;
    },
  };
}
