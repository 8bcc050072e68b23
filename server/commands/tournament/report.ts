import type { MatchResult } from "../../../shared/match/result.ts";
import { type DetailsOf, standingsJson, standingsRows } from "../../../shared/tournament/export.ts";
import type { TournamentSpec } from "../../../shared/tournament/spec.ts";
import type { Contest, TournamentState } from "../../../shared/tournament/state.ts";
import { counted } from "../../../shared/words.ts";
import { formatTable } from "../local/columns.ts";
import { formatMaps, type MapRecord, recordsByMap } from "./by-map.ts";

/** `command` plays it again. */
export type PlayedFixture = { result: MatchResult; command: string };

/** A finished tournament whose entrants' ids are their names. `matches` is by fixture key. */
type Finished = { game: string; spec: TournamentSpec; state: TournamentState; matches: Map<string, PlayedFixture> };

/** Stage, contest and match, such as "2.1.3". */
export const matchIdOf = (key: string) => key.split(":")[0]!;

export function tournamentJson(finished: Finished, detailsOf: DetailsOf) {
  const { game, spec, state, matches } = finished;
  const { format, seed } = spec;
  return {
    game,
    format,
    seed,
    champion: state.standings[0]!.entrant,
    standings: standingsJson(state, String, detailsOf),
    stages: state.stages.map(({ title, contests }) => ({
      title,
      contests: contests.map(({ kind, slots, winner, tieBreak, fixtures }) => ({
        kind,
        entrants: slots.map(({ entrant, points, score, place }) => ({ name: entrant, points, score, place })),
        winner,
        tieBreak,
        matches: fixtures.map(({ key, mapName, playOff }) => {
          return { id: matchIdOf(key), map: mapName, playOff, ...matches.get(key)! };
        }),
      })),
    })),
    maps: mapRecordsOf(finished).map(({ map, matches, entrants }) => ({ map, matches: matches.length, entrants })),
  };
}

export function formatTournament(finished: Finished, isHouse: (entrant: string) => boolean): string {
  const { game, spec, state, matches } = finished;
  const { format, seed } = spec;
  const stages = state.stages.flatMap(({ title, contests }) => {
    const lines = contests.filter(({ kind }) => kind !== "solo").map((contest) => `  ${formatContest(contest)}`);
    return lines.length > 0 ? [title, ...lines].join("\n") : [];
  });
  const champion = state.standings[0]!.entrant;
  const verdict = `${game}, ${format}: ${champion} is champion after ${counted(matches.size, "match", "matches")}, seed ${seed}`;
  const standings = formatTable(standingsRows(state, String));
  const faults = formatFaults(matches, isHouse);
  return [...stages, ...formatMaps(mapRecordsOf(finished)), standings, ...faults, verdict].join("\n\n");
}

function formatContest({ id, kind, slots, tieBreak }: Contest): string {
  if (kind === "bye") return `${id}  ${slots[0]!.entrant} has a bye`;
  const sides = slots.toSorted((a, b) => a.place! - b.place!).map(({ entrant, points }) => `${entrant} (${points})`);
  return `${id}  ${sides.join(", ")}${tieBreak ? `  ${tieBreak}` : ""}`;
}

function mapRecordsOf({ spec, state, matches }: Finished): MapRecord[] {
  const fixtures = state.stages.flatMap(({ contests }) => contests).flatMap((contest) => contest.fixtures);
  const played = fixtures.map(({ key, mapName }) => ({ id: matchIdOf(key), map: mapName, ...matches.get(key)! }));
  return recordsByMap([...new Set(spec.maps.map(({ name }) => name))], played);
}

function formatFaults(matches: Map<string, PlayedFixture>, isHouse: (entrant: string) => boolean): string[] {
  const totals = new Map<string, number[]>();
  for (const { name, faults } of [...matches.values()].flatMap(({ result }) => result.players)) {
    const counts = [faults.late, faults.invalid, faults.skipped];
    if (counts.some(Boolean) && !isHouse(name))
      totals.set(
        name,
        counts.map((count, kind) => count + (totals.get(name)?.[kind] ?? 0)),
      );
  }
  const rows = [...totals.keys()].sort().map((name) => [name, ...totals.get(name)!]);
  return rows.length > 0 ? [formatTable([["Faults", "Late", "Invalid", "Skipped"], ...rows])] : [];
}
