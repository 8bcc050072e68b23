import camper from "./camper.ts";
import hunter from "./hunter.ts";
import random from "./random.ts";

export default { random, camper, hunter };
