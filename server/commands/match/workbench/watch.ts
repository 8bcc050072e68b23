import { InputError } from "../../../../shared/errors.ts";
import type { Flags, Setup } from "../setup.ts";
import { MatchFiles } from "./match-files.ts";
import { Rematches } from "./rematches.ts";
import { type Save, Saves } from "./saves.ts";

const MOST_NAMES = 4;

/** `match --watch`: plays the match, and again with the same seed whenever one of its files is saved, until Ctrl-C. */
export async function playOnEachSave(setup: Setup, flags: Flags): Promise<never> {
  const saves = new Saves(new MatchFiles(setup, flags));
  if (saves.names.length === 0) {
    throw new InputError("--watch has no file to watch; give a bot's file or folder, or a map file.");
  }
  // Python would take a module from its cache if that was saved twice in one second, at the same length.
  process.env.PYTHONDONTWRITEBYTECODE = "1";
  const page = flags.open ? await (await import("./live-page.ts")).LivePage.open(setup.pack) : undefined;
  const rematches = new Rematches(setup, flags, page);
  const waiting = () => `Save ${listed(saves.names, "or") || "a file of the bot"} to play the same seed again.`;
  for (let cause: string | undefined; ; ) {
    const stop = new AbortController();
    const saved = saves.next().finally(() => stop.abort());
    await saves.during(() => rematches.play({ cause, waiting, signal: stop.signal }));
    cause = savesInWords(await saved);
  }
}

function listed(names: string[], word: "and" | "or"): string {
  const shown =
    names.length > MOST_NAMES
      ? [...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more files`]
      : names;
  return new Intl.ListFormat("en-GB", { type: word === "or" ? "disjunction" : "conjunction" }).format(shown);
}

function savesInWords(saves: Save[]): string {
  const clause = (isGone: boolean) => {
    const names = saves.filter((save) => save.isGone === isGone).map(({ name }) => name);
    if (names.length === 0) return [];
    return `${listed(names, "and")} ${names.length > 1 ? "were" : "was"} ${isGone ? "deleted" : "saved"}`;
  };
  return `${[clause(false), clause(true)].flat().join(", and ")} at ${new Date().toTimeString().slice(0, 8)}.`;
}
