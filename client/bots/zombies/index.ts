import direwolf, { direwolf as variantOf } from "./direwolf.ts";
import random from "./random.ts";
import warden from "./warden/index.ts";

export default {
  random,
  direwolf,
  "direwolf-weakest": variantOf({ weakest: true }),
  "direwolf-repair": variantOf({ repair: true }),
  warden,
};
