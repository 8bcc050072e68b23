import type { FormOutcome, PathStep, SeatForm } from "../../../shared/event/screen.ts";
import { numbersOfKey } from "../../../shared/tournament/keys.ts";
import type { Contest } from "../../../shared/tournament/state.ts";
import { countedForfeits, countedRanks, type MatchRecord, type Player } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Players } from "../players.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";

const PATH_STEPS = 4;
/** Meetings are looked for in this many of each player's latest matches. */
const MATCHES_SEARCHED = 300;

type Parts = { store: Store; players: Players; tournaments: Tournaments };

/** By seat. It draws only on public results from before the match, so it gives away nothing, even before a replay. */
export function formOf(parts: Parts, match: MatchRecord): SeatForm[] {
  const paths = pathsOf(parts, match);
  return match.players.map((player, seat) => ({ path: paths[seat] ?? [], record: recordOf(parts, match, player) }));
}

const idOf = (player: Player) => ("entrant" in player ? player.entrant : player.name);

function recordOf({ store }: Parts, { number, game, players }: MatchRecord, player: Player): SeatForm["record"] {
  const record = { won: 0, drew: 0, lost: 0 };
  const rivals = new Set(players.map(idOf).filter((id) => id !== idOf(player)));
  // Only entrants' matches are indexed, so a house bot's meetings are looked for among a rival's.
  const [entrant] = [player, ...players].flatMap((one) => ("entrant" in one ? one.entrant : []));
  const earlier = store.matches.list({ publicStatus: "finished", game, before: number, entrant }, MATCHES_SEARCHED);
  for (const meeting of earlier) {
    const ids = meeting.players.map(idOf);
    const [ranks, forfeits, own] = [countedRanks(meeting), countedForfeits(meeting), ids.indexOf(idOf(player))];
    // A challenger picks the map and the seed, and may play them again and again.
    if (meeting.challenge) continue;
    if (own < 0 || forfeits.includes(own) || meeting.players.some(({ kind }) => kind === "trial")) continue;
    for (const [seat, id] of ids.entries()) {
      if (rivals.has(id) && !forfeits.includes(seat)) record[outcomeOf(ranks[own]!, ranks[seat]!)]++;
    }
  }
  return record;
}

const outcomeOf = (own: number, rival: number): FormOutcome => (own < rival ? "won" : own > rival ? "lost" : "drew");

function pathsOf({ players, tournaments }: Parts, match: MatchRecord): PathStep[][] {
  if (!match.tournament) return [];
  const tournament = tournaments.find(match.tournament);
  const { state, record } = tournament;
  const ids = record.players.map(idOf);
  const paths = new Map(match.players.map((player) => [`${ids.indexOf(idOf(player))}`, [] as PathStep[]]));
  const isEarlier = ({ status, fixtures }: Contest) =>
    status === "finished" && fixtures.every(({ key }) => (tournament.matchOf(key)?.number ?? 0) < match.number);
  for (const { title, contests } of state.stages.slice(0, numbersOfKey(match.fixture!).stage - 1)) {
    for (const contest of contests) {
      for (const own of contest.slots) {
        const path = paths.get(own.entrant!);
        if (!path) continue;
        const rivals = contest.slots.filter((slot) => slot !== own && slot.entrant !== null);
        const [best] = rivals.sort((a, b) => a.place! - b.place!);
        if (!best || !isEarlier(contest)) continue;
        path.push({
          stage: title,
          outcome: outcomeOf(own.place!, best.place!),
          place: own.place!,
          rivals: players.namesOf(tournament.playersOf(rivals.map(({ entrant }) => entrant!))),
          points: [own.points, best.points],
        });
      }
    }
  }
  return [...paths.values()].map((path) => path.slice(-PATH_STEPS));
}
