import { royale } from "ringside";
import { flee } from "../../../../client/bots/royale/flee.ts";

/** The camper's opposite, to weigh the rules with: it runs at whatever it sees or hears, and never seeks cover. */
export default {
  act(view, { setup, memory, random }) {
    const flight = flee(view, setup);
    if (flight) return flight;
    if (view.targets.length > 0) return { shoot: view.targets[0] };
    const isSafe = (cell) => royale.isSafe(view, setup, cell);
    memory.goal = [...view.others, ...view.shots].find(isSafe) ?? memory.goal;
    if (!memory.goal || !isSafe(memory.goal) || royale.distance(view, memory.goal) === 0) {
      const centres = setup.centres.filter(isSafe);
      memory.goal = centres[Math.floor(random() * centres.length)];
    }
    return royale.route(view, setup, memory.goal)[0] ?? "WAIT";
  },
};
