import direwolf, { direwolf as variantOf } from "./direwolf.ts";
import random from "./random.ts";
import warden from "./warden/index.ts";

export default {
  random,
  direwolf,
  "direwolf-repair": variantOf({ repair: true }),
  "direwolf-weakest": variantOf({ weakest: true }),
  warden,
};

export const hints = {
  random: "Each robot does something at random, and often holds its fire. Build steadily, and shoot whenever you can.",
  direwolf:
    "Its robots move as a pack, with guards outside and archons in the middle. Its archons run from danger, pick up " +
    "loose parts and wake neutral robots. Its fighters attack the first hostile in range, not the weakest.",
  "direwolf-repair":
    "It is direwolf, but its archons repair the wounded, and build nothing meanwhile. The two are about level, so " +
    "what beat one should beat the other.",
  "direwolf-weakest":
    "It is direwolf, but each fighter attacks the weakest hostile in range, so your robots fall sooner. Do the same, " +
    "and pull the wounded back.",
  warden:
    "One mind commands its team. Scouts find the dens and your archons, soldiers fire as they back away, the wounded " +
    "leave for repair, and it destroys dens for their parts. Once it has seen you, it builds vipers.",
};
