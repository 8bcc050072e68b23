import type { Shape } from "./shape.ts";

// How the SDK plays: the lobby calls it to a match room, in which each turn is a patch of its seat's part of the state.

/** What `consumeSeatReservation` takes. */
type Reservation = {
  name: string;
  roomId: string;
  sessionId: string;
  processId?: string;
  publicAddress?: string;
};

export type Invitation = { reservation: Reservation; shape: Shape };

/** Sent on the lobby connection of a bot whose `hello` asked for `deltas`. */
export type Call = { type: "call"; match: string } & Invitation;

/** The message type of all but turns: plain values to the bot, and the bytes of JSON from it. */
export const MESSAGE = 0;

/** The message type by which a bot says that it listens, and can be given its seat. */
export const READY = 1;

export function turnShape(view: Shape): Shape {
  const int: Shape = { kind: "int" };
  return { kind: "object", fields: { id: int, round: int, deadlineMs: int, bankMs: int, view } };
}
