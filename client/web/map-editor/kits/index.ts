import type { Kit } from "./kit.ts";
import { mazeKit } from "./maze.ts";
import { zombiesKit } from "./zombies.ts";

export const KITS = [mazeKit, zombiesKit] as Kit[];

export const kitOf = (game: string | null | undefined) => KITS.find((kit) => kit.game.name === game);
