import { readFileSync } from "node:fs";
import { InputError } from "../../../shared/errors.ts";
import { hasGridScene } from "../../../shared/games/grid-scene.ts";
import { packagePath } from "../../paths.ts";
import type { GamePack } from "../pack.ts";
import { withoutNamesakes } from "./namesakes.ts";

/** One ES module for the browser, from a plug-in's file and all that it imports. It holds no path. */
export async function linkModule(entry: string, exported?: string): Promise<string> {
  // The bundler is large, and only a plug-in needs it.
  return (await import("./bundle.ts")).bundle(entry, exported);
}

/** A plug-in's rules for the browser, which must see the same members as the server does. */
export const linkRules = ({ plugin, namesakes = [] }: GamePack): Promise<string> =>
  linkModule(
    plugin!.game,
    namesakes.length > 0 ? `(${withoutNamesakes})(plugin.default, ${JSON.stringify(namesakes)})` : undefined,
  );

/** A file as a script for `rulesScriptOf`, which needs no copy of the SDK. */
export async function linkScript(entry: string): Promise<string> {
  return (await (await import("./bundle.ts")).bundleOwnFiles(entry)).code;
}

/** The source of a function that takes "ringside" and "ringside/game", and gives the house bots. */
export async function linkBots(entry: string): Promise<string> {
  const { code } = await (await import("./bundle.ts")).bundleOwnFiles(entry, { ringside: "ringside" });
  return `(ringside, ringsideGame) => {\n${code}\nreturn plugin.default;\n}`;
}

/** A game's renderer as one ES module: its own, or else the grid. */
export async function rendererOf({ game, plugin }: GamePack): Promise<string> {
  if (plugin?.renderer) return linkModule(plugin.renderer);
  if (plugin && !hasGridScene(game)) {
    const board = "board: z.array(z.array(z.int().nullable())), with a seat or null in each cell";
    throw new InputError(`To show the matches of ${plugin.folder}, add a renderer.ts, or give its scene a ${board}.`);
  }
  return readFileSync(packagePath(`dist/web/renderers/${plugin ? "grid" : game.name}.js`), "utf8");
}
