import camper from "./camper.ts";
import hunter from "./hunter.ts";
import random from "./random.ts";

export default { random, camper, hunter };

export const hints = {
  random:
    "It moves and shoots at random, and pays no heed to the closing zones. Keep out of those, and you outlive it.",
  camper:
    "It hides in the nearest safe bush, so it usually sees you first and shoots first. It leaves only when its zone " +
    "is about to close. It never goes for a medkit, and never takes cover from a fight that it is losing.",
  hunter:
    "It heals with medkits, follows gunfire and picks its fights: unless it leads by 20 health, it ducks behind a " +
    "wall, if one is a step away, whenever your gun is loaded. It shoots while you reload.",
};
