import { relative } from "node:path";
import { shellWord } from "../../../shared/shell.ts";
import type { BatchFlags } from "./flags.ts";

/** A match of a batch, as `match` takes it: `bots` by seat, and `map`, are what its flags are given. */
type MatchArguments = { bots: readonly string[]; map: string | undefined; seed: string };

/** How the user called Ringside, and so can call it again. */
function programWords(): string[] {
  const [, script = ""] = process.argv;
  if (script.endsWith(".mjs")) return ["node", relative(".", script)];
  return process.env.npm_lifecycle_event === "ringside" ? ["npm", "run", "-s", "ringside", "--"] : ["ringside"];
}

/** Gives the way to write the command that plays one of a batch's matches again, on the same terms. */
export function matchCommands(game: string, flags: BatchFlags): (match: MatchArguments) => string {
  const given = (flag: string, values: unknown) =>
    [values ?? []].flat().flatMap((value) => [`--${flag}`, String(value)]);
  const terms = [
    ...given("rounds", flags.rounds),
    ...given("deadline", flags.deadline),
    ...given("bank", flags.bank),
    ...given("budget-factor", flags.budgetFactor),
    ...(flags.set ?? []).flatMap((pair) => given("set", pair.join("="))),
    ...given("plugin", flags.plugin),
    ...(flags.pythonInJail ? ["--python-in-jail"] : flags.sandbox ? ["--sandbox"] : []),
  ];
  const start = [...programWords(), "match", game];
  return ({ bots, map, seed }) =>
    [...start, ...given("bot", bots), ...given("map", map), ...given("seed", seed), ...terms].map(shellWord).join(" ");
}
