import { generate, generateArmageddon } from "./generate.ts";
import type { GameMap } from "./map.ts";

export const namedMaps: Record<string, (seed: string) => GameMap> = {
  // The same for every seed.
  skirmish: () => generate("skirmish", { style: "open", side: 32 }),
  citadel: () => generate("citadel", { style: "walled", side: 50 }),
  labyrinth: () => generate("labyrinth", { style: "mazy", side: 45 }),
  wasteland: () => generate("wasteland", { style: "open", side: 80 }),
  // A new map of one kind for each seed.
  open: (seed) => generate(seed, { style: "open" }),
  walled: (seed) => generate(seed, { style: "walled" }),
  mazy: (seed) => generate(seed, { style: "mazy" }),
  armageddon: generateArmageddon,
};
