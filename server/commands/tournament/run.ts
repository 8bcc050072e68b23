import { specify } from "../../../shared/match/spec.ts";
import { standingsCsv } from "../../../shared/tournament/export.ts";
import type { FixtureResult, ReadyFixture, TournamentState } from "../../../shared/tournament/state.ts";
import { seedOf, tournamentState } from "../../../shared/tournament/tournament.ts";
import { checkWritable, writeUserFile } from "../../files.ts";
import { loadPack } from "../../games/catalog.ts";
import { freeze } from "../../match/bot-source.ts";
import { checkBots } from "../../match/offline/checks.ts";
import { newSeed } from "../../secrets.ts";
import type { BatchFlags, FormatFlags } from "../batch/flags.ts";
import { matchCommands } from "../batch/match-command.ts";
import { playAll } from "../batch/play-all.ts";
import { ProgressBar } from "../batch/progress-bar.ts";
import { batchSettingsOf, replayNamer } from "../batch/setup.ts";
import { type EntrantFlags, findEntrants } from "./entrants.ts";
import { specifyOnMaps } from "./maps.ts";
import { formatTournament, matchIdOf, type PlayedFixture, tournamentJson } from "./report.ts";

type Flags = BatchFlags & FormatFlags & EntrantFlags & { csv?: string };

/** The `tournament run` command. */
export async function runTournament(gameName: string, flags: Flags): Promise<void> {
  const pack = await loadPack(gameName, flags.plugin);
  const entrants = findEntrants(pack, flags);
  const { settings, maps: found } = batchSettingsOf(pack.game, flags);
  const request = {
    ...flags,
    entrants: entrants.map(({ name }) => name),
    seeded: flags.seeding !== undefined,
    seed: flags.seed ?? newSeed(),
  };
  const { spec, maps } = specifyOnMaps(pack.game, request, settings, found);
  if (flags.csv) checkWritable(flags.csv);
  const replayFileOf = replayNamer(flags.replays);
  const byName = new Map(entrants.map((entrant) => [entrant.name, { ...entrant, bot: freeze(entrant.bot) }]));
  await checkBots(
    [...byName.values()].map(({ bot }) => bot),
    pack.game.name,
  );
  const commandFor = matchCommands(gameName, flags);

  const results = new Map<string, FixtureResult>();
  const matches = new Map<string, PlayedFixture>();
  const called = new Set<string>();
  let due: ReadyFixture[] = [];
  let fewest = 0;

  function next() {
    // The state costs as much as the whole tournament, so it is worked out only when the queue runs dry.
    if (due.length === 0) {
      const state = tournamentState(spec, results);
      due = state.ready.filter(({ key }) => !called.has(key)).reverse();
      fewest = fewestMatches(state);
    }
    const fixture = due.pop();
    if (!fixture) return undefined;
    const { key, players, map } = fixture;
    const seed = seedOf(spec, fixture);
    const seated = players.map((name) => byName.get(name)!);
    const mapArgument = maps.find((given) => given.map.name === map?.name)?.argument;
    called.add(key);
    return {
      key,
      spec: specify(pack.game, { ...settings, players, seed, map }),
      bots: seated.map(({ bot }) => bot),
      command: commandFor({ bots: seated.map(({ argument }) => argument), map: mapArgument, seed }),
      replayFile: replayFileOf(matchIdOf(key)),
    };
  }

  const progress = new ProgressBar();
  try {
    for await (const match of playAll(pack, next, flags.jobs)) {
      const { players } = match.result;
      results.set(match.key, { ranks: players.map(({ rank }) => rank), scores: players.map(({ score }) => score) });
      matches.set(match.key, { result: match.result, command: match.command });
      progress.remarkOn(match);
      progress.show(results.size / fewest, `${results.size} of at least ${fewest} matches`);
    }
    progress.show(1, `${results.size} of ${results.size} matches`);
  } finally {
    progress.stop();
  }

  const detailsOf = (entrant: string) => byName.get(entrant)!.details ?? [];
  const isHouse = (entrant: string) => byName.get(entrant)!.bot.kind === "house";
  const played = { game: gameName, spec, state: tournamentState(spec, results), matches };
  console.log(flags.json ? JSON.stringify(tournamentJson(played, detailsOf)) : formatTournament(played, isHouse));
  if (flags.csv) writeUserFile(flags.csv, standingsCsv(played.state, String, detailsOf));
}

function fewestMatches({ stages }: TournamentState): number {
  const contests = stages.flatMap((stage) => stage.contests);
  return contests.reduce((sum, { fixtures, length }) => sum + Math.max(fixtures.length, length.min), 0);
}
