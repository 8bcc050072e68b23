import type { MatchResult } from "../../../shared/match/result.ts";
import { type DetailsOf, standingsJson, standingsRows } from "../../../shared/tournament/export.ts";
import type { TournamentSpec } from "../../../shared/tournament/spec.ts";
import type { Contest, TournamentState } from "../../../shared/tournament/state.ts";
import { counted } from "../../../shared/words.ts";
import { formatTable } from "../batch/columns.ts";

/** A finished tournament whose entrants' ids are their names. `matches` is by fixture key. */
type Finished = { game: string; spec: TournamentSpec; state: TournamentState; matches: Map<string, MatchResult> };

/** Stage, contest and match, such as "2.1.3". */
export const matchIdOf = (key: string) => key.split(":")[0]!;

export function tournamentJson({ game, spec: { format, seed }, state, matches }: Finished, detailsOf: DetailsOf) {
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
          return { id: matchIdOf(key), map: mapName, playOff, result: matches.get(key)! };
        }),
      })),
    })),
  };
}

export function formatTournament({ game, spec: { format, seed }, state, matches }: Finished): string {
  const stages = state.stages.flatMap(({ title, contests }) => {
    const lines = contests.filter(({ kind }) => kind !== "solo").map((contest) => `  ${formatContest(contest)}`);
    return lines.length > 0 ? [title, ...lines].join("\n") : [];
  });
  const champion = state.standings[0]!.entrant;
  const verdict = `${game}, ${format}: ${champion} is champion after ${counted(matches.size, "match", "matches")}, seed ${seed}`;
  return [...stages, formatTable(standingsRows(state, String)), ...formatFaults(matches), verdict].join("\n\n");
}

function formatContest({ id, kind, slots, tieBreak }: Contest): string {
  if (kind === "bye") return `${id}  ${slots[0]!.entrant} has a bye`;
  const sides = slots.toSorted((a, b) => a.place! - b.place!).map(({ entrant, points }) => `${entrant} (${points})`);
  return `${id}  ${sides.join(", ")}${tieBreak ? `  ${tieBreak}` : ""}`;
}

function formatFaults(matches: Map<string, MatchResult>): string[] {
  const totals = new Map<string, number[]>();
  for (const { name, faults } of [...matches.values()].flatMap(({ players }) => players)) {
    const counts = [faults.late, faults.invalid, faults.skipped];
    if (counts.some(Boolean))
      totals.set(
        name,
        counts.map((count, kind) => count + (totals.get(name)?.[kind] ?? 0)),
      );
  }
  const rows = [...totals.keys()].sort().map((name) => [name, ...totals.get(name)!]);
  return rows.length > 0 ? [formatTable([["Faults", "Late", "Invalid", "Skipped"], ...rows])] : [];
}
