import { royale } from "ringside";

/** The move out of a zone that is closed, or is about to close with no round to spare. */
export function flee(view: royale.View, setup: royale.Setup): royale.Move | null {
  if (!view.escape) return null;
  const moves = royale.route(view, setup, (cell) => royale.isSafe(view, setup, cell))!;
  return moves.length + 1 >= (view.zones[view.zone]!.closesIn ?? 0) ? view.escape : null;
}
