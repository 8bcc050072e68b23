/** By game, for those whose maps can be drawn. The console reads this without loading the editor. */
const ENDINGS = new Map([
  ["maze", ".txt"],
  ["zombies", ".xml"],
]);

export const canBeDrawn = (game: string) => ENDINGS.has(game);

export const endingOf = (game: string) => ENDINGS.get(game) ?? ".txt";

/** One word to every shell and file system, so that it can stand in a command as it is. */
export const fileStemOf = (name: string) => name.match(/[\p{L}\p{M}\p{N}_]+/gu)?.join("-") ?? "map";

export const fileNameOf = (game: string, name: string) => fileStemOf(name) + endingOf(game);
