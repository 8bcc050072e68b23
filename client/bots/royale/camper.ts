import { royale } from "ringside";
import { flee } from "./flee.ts";

/** Waits in the nearest safe bush, and shoots whatever comes by. */
export default {
  act(view, { setup }) {
    const flight = flee(view, setup);
    if (flight) return flight;
    const [target] = view.targets;
    if (target !== undefined) return { shoot: target };
    const isHideout = (cell: royale.Cell) =>
      setup.terrain[cell.y]![cell.x] === royale.BUSH && royale.isSafe(view, setup, cell);
    return royale.route(view, setup, isHideout)?.[0] ?? "WAIT";
  },
} satisfies royale.Bot;
