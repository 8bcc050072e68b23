import type { ModelRules } from "../game.ts";
import { RANGE, seesBot } from "./combat.ts";
import { distance, exits } from "./hex.ts";
import { imagine } from "./imagine.ts";
import type { Action, View } from "./schemas.ts";
import type { State } from "./state.ts";

export const model: ModelRules<State, View, Action> = {
  imagine,
  actions({ arena: { terrain }, fighters }, seat) {
    const me = fighters[seat]!;
    const actions: Action[] = [];
    for (const other of me.cooldown === 0 ? fighters : []) {
      const isInRange = other !== me && !other.out && distance(me, other) <= RANGE;
      if (isInRange && seesBot(terrain, me, other)) actions.push({ shoot: other.seat });
    }
    for (const { move } of exits(terrain, me)) actions.push(move);
    actions.push("WAIT");
    return actions;
  },
  // A round adds to `fallen`, and replaces every other list that it changes.
  clone: (state) => ({ ...state, fallen: state.fallen.slice() }),
};
