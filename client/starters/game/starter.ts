import type { Bot } from "ringside";
import type { Action, View } from "./game.ts";

export default {
  // Called at each of your turns. Return a legal move: anything else loses the match.
  act(_view, context) {
    const now = context.model();
    const moves = now.actions(context.seat);
    const after = (move: Action) => now.clone().step({ [context.seat]: move });
    const winning = moves.find((move) => after(move).outcome()?.winner === context.seat);
    // To do better: leave out the moves after which your rival can win.
    return winning ?? moves[Math.floor(context.random() * moves.length)];
  },
} satisfies Bot<View, Action>;
