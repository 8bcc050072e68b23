import fc from "fast-check";
import greedy from "../../../../client/bots/maze/greedy.ts";
import camper from "../../../../client/bots/royale/camper.ts";
import hunter from "../../../../client/bots/royale/hunter.ts";
import direwolf from "../../../../client/bots/zombies/direwolf.ts";
import random from "../../../../client/bots/zombies/random.ts";
import maze from "../../../../shared/games/maze/index.ts";
import royale from "../../../../shared/games/royale/index.ts";
import zombies from "../../../../shared/games/zombies/index.ts";
import { wild } from "./matches.ts";

const seed = fc.string({ minLength: 4 });
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const seatsOf = (bots, minLength, maxLength) =>
  fc.array(fc.constantFrom(...bots), { minLength, maxLength, size: "max" });

export const mazeMatch = fc.record({
  seed,
  bots: seatsOf([greedy, greedy, wild(maze)], 1, 16),
  options: fc.record({ rounds: between(1, 60), width: between(9, 15), height: between(9, 13), rice: between(5, 60) }),
  map: fc.constantFrom(undefined, undefined, "small"),
});

const fighters = [hunter, hunter, camper, wild(royale)];

export const royaleMatch = fc.record({
  seed,
  bots: fc.oneof({ arbitrary: seatsOf(fighters, 2, 5), weight: 3 }, seatsOf(fighters, 6, 16)),
  options: fc.record(
    { radius: between(3, 5), calm: between(0, 12), rounds: between(50, 300) },
    { requiredKeys: ["radius", "calm"] },
  ),
});

const armies = [direwolf, direwolf, random, wild(zombies)];
const options = fc.record({ rounds: between(250, 400), penalty: fc.constantFrom("forgive", "disintegrate") });

export const zombiesMatch = fc.oneof(
  {
    arbitrary: fc.record({
      seed,
      options,
      bots: seatsOf(armies, 2, 2),
      map: fc.constantFrom("skirmish", "skirmish", "open", "walled", "mazy"),
    }),
    weight: 3,
  },
  fc.record({ seed, options, bots: seatsOf(armies, 1, 1) }),
);
