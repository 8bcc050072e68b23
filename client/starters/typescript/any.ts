import type { Bot } from "ringside";

export default {
  // Called once a round. Return an action, as the game's rules describe it; null idles.
  act(view, context) {
    if (context.round === 0) console.log(JSON.stringify(view));
    return null;
  },
} satisfies Bot;
