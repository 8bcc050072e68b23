// A bot in another process, or in the sandbox, is lent the rules as text: the body of a function that takes
// `ringsideGame`, which is "ringside/game", and returns the game. It is run when the bot first asks for its model.
import { readFileSync } from "node:fs";
import { noModelIn } from "../../shared/games/model.ts";
import { packagePath } from "../paths.ts";
import type { GamePack } from "./pack.ts";

export function rulesScriptOf({ game, linkedRules }: GamePack): string {
  if (!game.model) return refusingScript(noModelIn(game.name));
  return `${linkedRules ?? builtInScript(`${game.name}-${game.version}`)}\nreturn plugin.default;`;
}

const builtInScripts = new Map<string, string>();

function builtInScript(name: string): string {
  if (!builtInScripts.has(name)) {
    builtInScripts.set(name, readFileSync(packagePath(`dist/server/games/rules/${name}.js`), "utf8"));
  }
  return builtInScripts.get(name)!;
}

/** In place of rules that cannot be lent. */
export const refusingScript = (why: string) => `throw new Error(${JSON.stringify(why)});`;
