import { royale } from "ringside";

export default {
  // Called once a round. Return "N", "NE", "SE", "S", "SW", "NW", "WAIT" or { shoot: seat }.
  act(view, { setup, random }) {
    if (view.escape) return view.escape;
    if (view.targets.length > 0) return { shoot: view.targets[0] };
    // To do better: view.medkits heal you, and bushes hide you.
    const exits = royale.exits(setup.terrain, view).filter((exit) => royale.isSafe(view, setup, exit));
    return exits[Math.floor(random() * exits.length)]?.move ?? "WAIT";
  },
} satisfies royale.Bot;
