import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import type { Language } from "../../../shared/event/starters.ts";
import { readUserFile, withFile } from "../../files.ts";
import { loadPack } from "../../games/catalog.ts";
import { startersOf } from "../../games/starters.ts";
import type { PluginFlags } from "../flags.ts";

type Flags = PluginFlags & { language: Language; dir: string };

/** The `init` command. */
export async function init(game: string, { language, dir, plugin }: Flags): Promise<void> {
  const pack = await loadPack(game, plugin);
  const starters = startersOf(pack, language === "typescript" ? undefined : "ringside");
  const starter = starters.find((one) => one.language === language)!;

  const files = starter.files.map(({ name, read }) => ({ path: join(dir, name), contents: read() }));
  const taken = files.find(({ path, contents }) => existsSync(path) && !readUserFile(path, Infinity).equals(contents));
  if (taken) throw new InputError(`${taken.path} is already there, so nothing was written; give another --dir.`);
  withFile(dir, "make", () => mkdirSync(dir, { recursive: true }));
  for (const { path, contents } of files) {
    if (!existsSync(path)) withFile(path, "write", () => writeFileSync(path, contents, { flag: "wx" }));
  }

  const [bot, helper] = files.map(({ path }) => path);
  const there = resolve(dir) === resolve() ? "" : ` (in ${dir})`;
  console.log(`Your ${game} bot is ${bot}, and ${helper} is its helper. They need ${starter.needs}.

Watch it play${there}:
  ${starter.tryCommand.replace("FOLDER", () => `"${pack.plugin?.folder}"`)}

Enter it at an event, with the server's address and a name of your own:
  ${starter.command}`);
}
