import greedy from "./greedy.ts";
import planner from "./planner.ts";
import random from "./random.ts";
import searcher from "./searcher.ts";

export default { random, greedy, planner, searcher };

export const hints = {
  random: "It wanders, and eats only the rice that it happens to step on. Any bot that walks towards rice beats it.",
  greedy:
    "It takes a shortest path to the nearest rice, as the starter does, so the two are level. It never looks at you: " +
    "pass up rice that it will reach first, and head for places where much rice lies together.",
  planner:
    "It weighs the 16 nearest grains by the rice around each and by who gets there first. It takes contested rice " +
    "before rice that will keep, and holds its target until that is gone. It never looks beyond that one target.",
  searcher:
    "It plays the match ahead with context.model(). For each of the six nearest grains it plays 80 rounds, and it " +
    "goes where it gains most on you. It takes you to be greedy, and walks to its target whatever you do meanwhile.",
};
