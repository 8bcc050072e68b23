import { royale } from "ringside";

export default {
  // Called once a round. Return "N", "NE", "SE", "S", "SW", "NW", "WAIT" or { shoot: seat }.
  act(view, context) {
    if (view.escape) return view.escape;
    if (view.targets.length > 0) return { shoot: view.targets[0] };
    // To do better: view.medkits heal you, and bushes hide you.
    const exits = royale.exits(context.setup.terrain, view);
    return exits[Math.floor(context.random() * exits.length)].move;
  },
} satisfies royale.Bot;
