import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import type { Language } from "../../../shared/event/starters.ts";
import { readUserFile, withFile } from "../../files.ts";
import { loadPack } from "../../games/catalog.ts";
import { startersOf } from "../../games/starters.ts";
import type { PluginFlags } from "../flags.ts";

type Flags = PluginFlags & { language: Language; dir: string; bot: boolean };

/** A folder may have one of its own, with which the starter works as well. */
const SETTINGS = "tsconfig.json";

/** The `init` command. */
export async function init(game: string, { language, dir, plugin, bot: withBot }: Flags): Promise<void> {
  const pack = await loadPack(game, plugin);
  const starters = startersOf(pack, language === "typescript" ? undefined : "ringside");
  const starter = starters.find((one) => one.language === language)!;

  const files = starter.files.map(({ name, read }) => ({ name, path: join(dir, name), contents: read() }));
  const [bot, helper] = files.map(({ path }) => path);
  const wanted = files.slice(withBot ? 0 : 1);
  const differing = wanted.filter(
    ({ path, contents }) => existsSync(path) && !readUserFile(path, Infinity).equals(contents),
  );
  const taken = differing.flatMap(({ name, path }) => (name === SETTINGS ? [] : path));
  if (taken.length > 0) throw new InputError(refusalOf(taken, bot!));
  withFile(dir, "make", () => mkdirSync(dir, { recursive: true }));
  for (const { path, contents } of wanted) {
    if (!existsSync(path)) withFile(path, "write", () => writeFileSync(path, contents, { flag: "wx" }));
  }

  for (const { path } of differing) console.log(`Your own ${path} is kept.`);
  const types = files.some(({ name }) => name === SETTINGS)
    ? "\nThe other files give its types to your editor, and to tsc."
    : "";
  if (!withBot) return console.log(`Your bot now has its helper, ${helper}.${types}`);
  const there = resolve(dir) === resolve() ? "" : ` (in ${dir})`;
  console.log(`Your ${game} bot is ${bot}, and ${helper} is its helper. They need ${starter.needs}.${types}

Watch it play${there}:
  ${starter.tryCommand.replace("FOLDER", () => `"${pack.plugin?.folder}"`)}

Enter it at an event, with the server's address and a name of your own:
  ${starter.command}`);
}

/** All that is in the way at once, so that the next try works. */
function refusalOf(taken: string[], bot: string): string {
  const helpers = new Intl.ListFormat("en-GB").format(taken.filter((path) => path !== bot));
  const advice = taken.includes(bot)
    ? `give another --dir, or ${helpers && `delete ${helpers} and give `}--no-bot to keep ${helpers ? bot : "it"}`
    : `delete ${taken.length > 1 ? helpers : "it"} to get this version's`;
  return `${taken[0]} is already there, so nothing was written; ${advice}.`;
}
