import greedy from "./greedy.ts";
import random from "./random.ts";

export default { random, greedy };
