import type { Frame, Progress } from "./frame.ts";
import type { Shape } from "./shape.ts";

/** A spectator room sends something at least this often, so that a browser can tell a pause from a dead socket. */
export const HEARTBEAT_MS = 2000;

/** A spectator room's synced state. The result follows as an "end" message. */
export type LiveState = {
  frame: Frame | null;
  queued: boolean;
  pause: string | null;
  /** Changes when nothing else does. */
  beat: number;
  /** In a crowd, patches come several at a time, and up to this long apart. */
  batchMs: number;
};

export const liveShapeOf = (frame: Shape): Shape => ({
  kind: "object",
  fields: {
    frame: { kind: "nullable", inner: frame },
    queued: { kind: "boolean" },
    pause: { kind: "nullable", inner: { kind: "string" } },
    beat: { kind: "int" },
    batchMs: { kind: "int" },
  },
});

/**
 * The answer to `POST /api/matches/:id/watch`: a seat in the room, or for a match that is over, how it ended.
 * An `unbatched` seat gets each patch at once, whatever the crowd.
 */
export type Admission<Reservation> = { reservation: Reservation; unbatched?: true } | { ended: Progress };
