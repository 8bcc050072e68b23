import { InputError } from "../../../shared/errors.ts";
import { type MatchSpec, specify } from "../../../shared/match/spec.ts";
import { distinctNames } from "../../../shared/names.ts";
import { createRandom } from "../../../shared/random.ts";
import { loadPack } from "../../games/catalog.ts";
import type { GamePack } from "../../games/pack.ts";
import { type BotSource, findBot, withLaunch } from "../../match/bot-source.ts";
import { checkBots } from "../../match/offline/checks.ts";
import { settingsOf } from "../local/settings.ts";
import { type Arrays, arraysFor } from "./games/index.ts";
import { type NumberedActions, numberedActionsOf } from "./numbered-actions.ts";
import type { Settings } from "./wire.ts";

/** All that the episodes of an environment have in common. */
export type Task = Pick<Settings, "reward" | "withView"> & {
  pack: GamePack;
  /** But for its seed and the order of its players, this is every episode's. */
  spec: MatchSpec;
  agents: number;
  arrays: Arrays | undefined;
  numbered: NumberedActions | undefined;
  /** By seat: its bot, or `null` for an agent, and its name. */
  lineUp(seed: string): { bots: (BotSource | null)[]; players: string[] };
};

/** Throws an `InputError` for settings with which no episode could start. */
export async function openTask(settings: Settings): Promise<Task> {
  const { seat, reward, withView } = settings;
  const pack = await loadPack(settings.game, settings.plugin);
  const { game } = pack;
  const named = settings.opponents ?? Array<string>(game.seats.usual - 1).fill(Object.keys(pack.bots)[0]!);
  const found = named.map((bot) => findBot(bot, [pack], settings));
  const agents = settings.agents ?? Math.max(1, game.seats.usual - found.length);
  if (seat !== "random" && seat > found.length) {
    throw new InputError(`seat can be at most ${found.length}, the number of opponents, and not ${seat}.`);
  }
  await checkBots(found, game.name);
  const opponents: (BotSource | null)[] = found.map(withLaunch);
  const names = distinctNames([...Array(agents).fill("agent"), ...found.map(({ name }) => name)]);

  function lineUp(seed: string) {
    const first = seat === "random" ? createRandom(seed, "agent's seat").below(found.length + 1) : seat;
    return {
      bots: opponents.toSpliced(first, 0, ...Array(agents).fill(null)),
      players: names.slice(agents).toSpliced(first, 0, ...names.slice(0, agents)),
    };
  }

  const { map, deadlineMs } = settings;
  const terms = settingsOf(game, {
    ...(map !== null && { map }),
    ...(deadlineMs !== null && { deadline: deadlineMs }),
  });
  const spec = specify(pack.refereed, { ...terms, options: settings.options, players: names, seed: "0" });
  const arrays = arraysFor(game, spec);
  return { pack, spec, agents, arrays, numbered: numberedActionsOf(pack, arrays), lineUp, reward, withView };
}
