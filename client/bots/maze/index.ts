import greedy from "./greedy.ts";
import planner from "./planner.ts";
import random from "./random.ts";

export default { random, greedy, planner };
