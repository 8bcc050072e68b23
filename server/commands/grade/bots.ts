import { inOneLine } from "../../../shared/code/problem.ts";
import { checkCodePlays } from "../../../shared/code/robot-player.ts";
import { InputError, messageOf } from "../../../shared/errors.ts";
import type { Candidate } from "../../../shared/grading/marks.ts";
import { isFile, isFolder } from "../../files.ts";
import type { GamePack } from "../../games/pack.ts";
import { type BotSource, findBot, freeze, isBotFile, type SandboxFlags } from "../../match/bot-source.ts";
import { needsJail } from "../../match/languages.ts";
import { checkContained } from "../../match/offline/checks.ts";
import type { HandIn } from "./hand-ins.ts";

export const isTimed = (bot: BotSource) => (bot.kind === "sandboxed" ? bot.isJailed === true : bot.kind !== "house");

/** It is contained if it could be a hand-in, so that it plays the same every time. Any other runs as it is. */
export function findBenchmark(text: string, pack: GamePack, { pythonInJail }: SandboxFlags): BotSource {
  const sandbox = isFolder(text) || (isFile(text) && isBotFile(text));
  return freeze(findBot(text, [pack], { sandbox, pythonInJail }));
}

/** Reads and checks a hand-in. Whatever is wrong with it marks its row, and stops no other. */
export async function openHandIn(
  { name, find }: HandIn,
  game: string,
  { pythonInJail = false }: SandboxFlags,
): Promise<Pick<Candidate, "status" | "reason"> & { bot?: BotSource }> {
  try {
    const found = find();
    if ("missing" in found) return { status: "missing", reason: found.missing };
    if ("house" in found) {
      return { status: "ok", reason: `It is the house bot ${found.house}.`, bot: { kind: "house", name: found.house } };
    }
    checkCodePlays(game, found.code);
    const isJailed = needsJail(found.code, pythonInJail);
    await checkContained(found.code, isJailed).catch((error) => {
      // Any other is this machine's fault, and its matches will show whether that lasts.
      if (error instanceof InputError) throw error;
    });
    return { status: "ok", bot: { kind: "sandboxed", name, code: found.code, path: "", isJailed } };
  } catch (error) {
    return { status: "refused", reason: inOneLine(messageOf(error)) };
  }
}
