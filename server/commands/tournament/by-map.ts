import type { MatchResult } from "../../../shared/match/result.ts";
import { counted } from "../../../shared/words.ts";
import { formatTable } from "../local/columns.ts";

type Match = { id: string; map: string | null; result: MatchResult; command: string };

type EntrantRecord = { name: string; wins: number; draws: number; losses: number; score: number };

/** `entrants` has the best first. */
export type MapRecord = { map: string; matches: Match[]; entrants: EntrantRecord[] };

export function recordsByMap(maps: readonly string[], played: readonly Match[]): MapRecord[] {
  return maps.map((map) => {
    const matches = played.filter((match) => match.map === map);
    return { map, matches, entrants: entrantRecordsOf(matches) };
  });
}

/** First place is a win, or a draw if it is shared, and any other is a loss. A match played alone has only a score. */
function entrantRecordsOf(matches: readonly Match[]): EntrantRecord[] {
  const records = new Map<string, EntrantRecord>();
  for (const { players } of matches.map(({ result }) => result)) {
    const firsts = players.filter(({ rank }) => rank === 1).length;
    for (const { name, rank, score } of players) {
      const record = records.get(name) ?? { name, wins: 0, draws: 0, losses: 0, score: 0 };
      if (players.length > 1) record[rank > 1 ? "losses" : firsts > 1 ? "draws" : "wins"]++;
      records.set(name, { ...record, score: record.score + score });
    }
  }
  return [...records.values()].sort((a, b) => b.wins - a.wins || b.draws - a.draws || b.score - a.score);
}

export function formatMaps(records: readonly MapRecord[]): string[] {
  const played = records.filter(({ matches }) => matches.length > 0);
  const unplayed = records.filter(({ matches }) => matches.length === 0).map(({ map }) => map);
  const rest = `The tournament ended before ${counted(unplayed.length, "map")} had a turn: ${unplayed.join(", ")}`;
  return [...played.map(formatMap), ...(unplayed.length > 0 ? [rest] : [])];
}

function formatMap({ map, matches, entrants }: MapRecord): string {
  const hasRivals = matches.some(({ result }) => result.players.length > 1);
  const row = <Cell>(name: string, record: Cell[], score: Cell) => [name, ...(hasRivals ? record : []), score];
  const rows = entrants.map(({ name, wins, draws, losses, score }) => row(`  ${name}`, [wins, draws, losses], score));
  const table = formatTable([row(`On ${map}`, ["Won", "Drawn", "Lost"], "Score"), ...rows]);
  return [table, ...matches.flatMap(formatLoss)].join("\n");
}

/** One who plays alone is never beaten, but wants to see that match all the same. */
function formatLoss({ id, result: { players }, command }: Match): string[] {
  const names = (isFirst: boolean) => players.flatMap(({ name, rank }) => ((rank === 1) === isFirst ? name : []));
  const [firsts, others] = [names(true).join(", "), names(false).join(", ")];
  if (players.length === 1) return [`  ${id}  ${firsts} alone: ${command}`];
  return others ? [`  ${id}  ${others} lost to ${firsts}: ${command}`] : [];
}
