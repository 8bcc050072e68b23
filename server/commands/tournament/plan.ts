import { InputError } from "../../../shared/errors.ts";
import { specifyTournament } from "../../../shared/tournament/check.ts";
import { type FormatName, TRAITS } from "../../../shared/tournament/formats/traits.ts";
import { type Duration, durationOf, planOf, type StagePlan } from "../../../shared/tournament/plan.ts";
import { describeStage, formatRange, formatTime } from "../../../shared/tournament/plan-words.ts";
import { Catalog } from "../../games/catalog.ts";
import type { BatchFlags, FormatFlags } from "../batch/flags.ts";
import { batchSettingsOf } from "../batch/setup.ts";
import { formatTable } from "../local/columns.ts";
import { specifyOnMaps } from "./maps.ts";

type Flags = Omit<BatchFlags, "jobs"> & FormatFlags & { entrants: number; game?: string; tick?: number };

/** The `tournament plan` command. */
export async function printPlan(flags: Flags): Promise<void> {
  const entrants = Array.from({ length: flags.entrants }, (_, index) => String(index));
  const request = { ...flags, entrants, seed: "plan" };
  let spec = specifyTournament(request);
  const { game } = flags;
  if (game === undefined && (flags.map || flags.set)) throw new InputError("--map and --set need --game.");
  const longest: Record<string, Duration> = {};
  const misfits: string[] = [];
  const catalog = await Catalog.load(flags.plugin, game);
  for (const pack of game === undefined ? catalog.packs : [catalog.pack(game)]) {
    const { name } = pack.game;
    try {
      const { settings, maps } = batchSettingsOf(pack.game, flags);
      const terms = { ...settings, clock: { ...settings.clock, tickMs: flags.tick ?? pack.game.clock.tickMs } };
      // Only a plan for one game has maps, and their number can change its stages.
      spec = specifyOnMaps(pack.game, request, terms, maps).spec;
      longest[name] = durationOf(pack.game, spec, terms);
    } catch (error) {
      if (game !== undefined || !(error instanceof InputError)) throw error;
      misfits.push(`Not for ${name}: ${error.message}`);
    }
  }

  const { format } = spec;
  const { stages, matches } = planOf(spec);
  if (flags.json) {
    console.log(JSON.stringify({ stages: stages.map((stage) => stageJson(format, stage)), matches, longest }));
    return;
  }
  const stageRows = stages.map((stage) => [stage.title, describeStage(format, stage), formatRange(stage.matches)]);
  const timeRows = Object.entries(longest).map(([name, { promptMs, oneByOneMs, slowestMs }]) => {
    return [name, ...[promptMs, oneByOneMs, slowestMs].map(formatTime)];
  });
  const sections = [
    formatTable([["Stage", "Play", "Matches"], ...stageRows, ["In all", "", formatRange(matches)]]),
    formatTable([["Longest time", "A stage at once", "One match at a time", "With the slowest bots"], ...timeRows]),
  ];
  console.log([sections.join("\n\n"), ...misfits].join("\n"));
}

function stageJson(format: FormatName, { title, sizes, byes }: StagePlan) {
  const { contest } = TRAITS[format];
  if (contest === "group") return { groups: sizes };
  return contest === "solo" ? { title, solos: sizes.length } : { title, series: sizes.length, byes };
}
