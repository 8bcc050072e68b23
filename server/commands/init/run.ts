import { join, resolve, sep } from "node:path";
import { GAME_FOLDER } from "../../../shared/code/junk.ts";
import { InputError } from "../../../shared/errors.ts";
import { forWindows, isPartOf, type StarterLanguage } from "../../../shared/event/starters.ts";
import { shellWord } from "../../../shared/shell.ts";
import { loadPack } from "../../games/catalog.ts";
import { handOutOf } from "../../games/plugins/hand-out.ts";
import { envFiles, startersOf } from "../../games/starters.ts";
import { isWindows } from "../../match/launch/programs.ts";
import { keepForKit } from "../../sandbox/runtime-file.ts";
import type { PluginFlags } from "../flags.ts";
import { SETTINGS, writeNew } from "./write.ts";

type Flags = PluginFlags & { language: StarterLanguage; dir: string; bot: boolean; env?: boolean };

/** The `init` command. */
export async function init(game: string, { language, dir, plugin, bot: withBot, env }: Flags): Promise<void> {
  if (env && language !== "python") throw new InputError(`--env is for Python, and not for --language ${language}.`);
  const pack = await loadPack(game, plugin);
  const { copy, warnings } = handOutOf(pack);
  const starters = startersOf(pack, language === "typescript" || copy || env ? undefined : "ringside");
  const starter = starters.find((one) => one.language === language)!;
  for (const warning of warnings) console.error(warning);

  const files = starter.files.map(({ name, read }): [string, Buffer] => [name, read()]);
  if (env) files.push(...envFiles().filter(([name]) => !files.some(([other]) => other === name)));
  const [bot, helper] = [join(dir, starter.bot), join(dir, starter.helper)];
  const wanted = files.filter(([name]) => withBot || !isPartOf(starter.bot, name));
  // A folder is named once, however many of its files differ.
  const wholeOf = (path: string) => [bot, helper].find((part) => part.endsWith(sep) && path.startsWith(part)) ?? path;
  writeNew(dir, wanted, (taken) => adviceFor([...new Set(taken.map(wholeOf))], bot));
  // So that ringside.mjs can contain a trained bot, with no server to fetch Python from.
  if (env) await keepForKit("python");

  const types = files.some(([name]) => name === SETTINGS)
    ? "\nThe other files give its types to your editor, and to tsc."
    : "";
  const rules = copy ? `\n${join(dir, GAME_FOLDER)} holds the game, for matches on this machine.` : "";
  const learning = env
    ? `\n${join(dir, "ringside_env.py")} has the game as an environment, and needs NumPy and Node.js.`
    : "";
  if (!withBot) return console.log(`Your bot now has its helper, ${helper}.${types}${rules}${learning}`);
  const there = resolve(dir) === resolve() ? "" : ` (in ${dir})`;
  console.log(`Your ${game} bot is ${bot}, and ${helper} is its helper. They need ${starter.needs}.${types}${rules}${learning}

Watch it play${there}:
  ${shown(starter.tryCommand).replace("FOLDER", () => shellWord(pack.plugin?.folder ?? ""))}

Enter it at an event, with the server's address and a name of your own:
  ${shown(starter.command)}`);
}

const shown = (command: string) => (isWindows() ? forWindows(command).replaceAll("\n", "\n  ") : command);

function adviceFor(taken: string[], bot: string): string {
  const helpers = new Intl.ListFormat("en-GB").format(taken.filter((path) => path !== bot));
  const isOneFile = taken.length === 1 && !taken[0]!.endsWith(sep);
  return taken.includes(bot)
    ? `give another --dir, or ${helpers && `delete ${helpers} and give `}--no-bot to keep ${isOneFile ? "it" : bot}`
    : `delete ${isOneFile ? "it" : helpers} to get this version's`;
}
