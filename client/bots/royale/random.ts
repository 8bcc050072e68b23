import { royale } from "ringside";

/** Picks any legal move or shot, and pays the zones no heed. */
export default {
  act(view, { setup, random }) {
    const actions: royale.Action[] = [
      ...royale.exits(setup.terrain, view).map(({ move }) => move),
      ...view.targets.map((seat) => ({ shoot: seat })),
    ];
    return actions[Math.floor(random() * actions.length)]!;
  },
} satisfies royale.Bot;
