import type { ModelRules } from "../../game.ts";
import { SIDES } from "../robots.ts";
import { Scenes } from "../scene.ts";
import type { Action, View } from "../schemas.ts";
import type { State } from "../state.ts";
import { imagine } from "./imagine.ts";
import { singleOrders } from "./single-orders.ts";

export const model: ModelRules<State, View, Action> = {
  imagine,
  actions: ({ world }, seat) => singleOrders(world, SIDES[seat]!),
  clone({ world: original, penalty, views }) {
    const world = original.clone();
    return { world, penalty, views: views.clone(world), scenes: new Scenes(world) };
  },
};
